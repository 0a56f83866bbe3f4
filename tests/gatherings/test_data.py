"""The spreadsheet, and the three ways in which a class's data ends."""

import csv
import io

import pytest

from ringtable.carousel.printables.translator import Language
from ringtable.core import limits
from ringtable.gatherings.spreadsheet import TRUE_AND_FALSE, as_text
from ringtable.live.gathering.registry import SWEEP_MS
from ringtable.store.sqlite.folder import reading
from tests.support.data import last_used, stored_logs
from tests.support.gatherings import Gathering, catch_up
from tests.support.sockets import open_site, token_of

pytestmark = pytest.mark.anyio


async def rows_of(room, query="", **dialect):
    body = await (await room.get(f"results.csv{query}")).read()
    assert body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"), newline=""), **dialect))


def files_with(folder, name):
    return [path.name for path in folder.iterdir() if name.encode() in path.read_bytes()]


async def test_a_row_for_each_child_with_every_answer(site):
    roster = ["Zoë", 'O"Neil, Jr;', "=1+1", "李明"]
    room = await Gathering.open(site, roster=roster)
    (zoe,) = await room.join("Zoë")
    await room.leader.do("begin-step", step=3)
    await zoe.catch_up()
    for task, number in (0, 3), (0, 2), (1, 5):
        await zoe.answer(task, number=number)
    rows = await rows_of(room)
    assert [row["name"] for row in rows] == ["Zoë", 'O"Neil, Jr;', "'=1+1", "李明"]
    assert list(rows[0].items())[2:] == [
        *{"answered": "2", "right_at_once": "1", "right_in_the_end": "2"}.items(),
        *{"rides": "0", "rides_won": "0", "misconceptions": "quotient (1)"}.items(),
        ("set 1.1: what is left over of 17 rings for 5 riders?", "wrong: 3 (quotient) > right: 2"),
        ("set 1.2: who wins with 15 rings for 5 riders?", "right: 5"),
    ]
    assert await rows_of(room, "?separator=semicolon", delimiter=";") == rows
    assert (await room.get("results.csv?separator=tab")).status == 400


@pytest.mark.parametrize(
    "name",
    [
        "=A1",
        "+1",
        "-Ada",
        "@x",
        "\uff1dA1",
        "007",
        "1e5",
        "3/4",
        "Jan 2",
        "April 3",
        "Abril 2",
        "Avril 2",
        "Maja 2",
        "Marc 2",
        "3 ott.",
        "TRUE",
        "VRAI",
        "Vero",
        "FAŁSZ",
        "#N/A",
    ],
)
def test_what_a_spreadsheet_would_work_out_is_kept_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ada 2", "Jan", "Anne-Marie", "Mario 2", "Julia 2", "R2D2", "🦊"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def test_the_spreadsheets_of_every_language_are_known():
    assert set(TRUE_AND_FALSE) == set(Language)


@pytest.mark.parametrize("path", ["results.csv", "cards.json"])
async def test_only_the_leader_gets_the_files(site, path):
    room = await Gathering.open(site)
    await room.join("Ada")
    address = f"/g/{room.code}/{path}"
    for headers in {}, {"Authorization": token_of("Teacher")}:
        response = await site.http.get(f"{address}?token={token_of('Teacher')}", headers=headers)
        assert (response.status, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    statuses = [(await room.get(path, name)).status for name in ("Ada", "Stranger", "Teacher")]
    assert statuses == [403, 403, 200]
    assert (await Gathering(site, "BFBFBF").get(path)).status == 404


async def test_a_removed_child_leaves_no_trace_and_the_class_loads_as_it_was(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        room = await Gathering.open(site)
        children = await room.join("Ada Wilhelmina")
        await room.leader.do("begin-step", step=0)
        await catch_up(*children)
        for child in children:
            await child.answer(number=child.me["id"])
        await room.leader.do("begin", kind="pairs")
        await room.table_of(children[1])
        assert files_with(tmp_path, "Wilhelmina")
        await room.leader.do("remove", member=2)
        while files_with(tmp_path, "Wilhelmina"):
            await room.leader.catch_up()
        before = await rows_of(room)
    assert b"".join(stored_logs(tmp_path)[room.code]).count(b'"answered"') == 1
    async with open_site(tmp_path, clock) as room.site:
        assert await rows_of(room) == before
        (newcomer,) = await room.join("Cleo")
        assert newcomer.me["id"] == 3


async def test_a_deleted_class_is_gone_from_the_disk_with_its_tables(site, tmp_path):
    room, other = await Gathering.open(site), await Gathering.open(site)
    child, _ = await room.join("Wilhelmina Ben")
    await room.leader.do("begin", kind="pairs")
    table = await room.table_of(child)

    async def delete(name):
        headers = {"Authorization": f"Bearer {token_of(name)}"}
        return (await site.http.delete(f"/api/gatherings/{room.code}", headers=headers)).status

    assert [await delete(name) for name in ("Wilhelmina", "Teacher", "Teacher")] == [403, 200, 404]
    assert (files_with(tmp_path, "Wilhelmina"), [*stored_logs(tmp_path)]) == ([], [other.code])
    for client in child, table:
        with pytest.raises(ConnectionError):
            await client.until(lambda: False)
    assert await site.knock(f"{room.code}1", "Wilhelmina") == "no-such-table"


async def test_what_is_erased_during_a_backup_leaves_the_disk_with_the_next_write(site, tmp_path):
    room = await Gathering.open(site, roster=["Wilhelmina"])
    with reading(tmp_path) as backup:
        backup.execute("BEGIN").execute("SELECT count(*) FROM entries").fetchall()
        await room.leader.do("remove", member=1)
        while b"Wilhelmina" in b"".join(stored_logs(tmp_path)[room.code]):
            await room.leader.catch_up()
        await room.leader.do("set-locked", locked=True)
        assert files_with(tmp_path, "Wilhelmina")
    for _ in range(2):
        await room.leader.do("set-locked", locked=True)
    assert files_with(tmp_path, "Wilhelmina") == []


async def test_an_unused_class_is_removed_at_the_start_or_by_a_later_sweep(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        old, young = await Gathering.open(site), await Gathering.open(site)
        (ada,) = await old.join("Ada")
        await old.leader.do("begin", kind="pairs")
        await old.table_of(ada)
        table = await site.open_table("fringers", "Ada")
    for code, days in (old.code, 1), (young.code, -1), (table, 1):
        last_used(tmp_path, code, limits.GATHERING_DAYS + days)
    async with open_site(tmp_path, clock) as site:
        while old.code in stored_logs(tmp_path):
            await site.http.get("/healthz")
        assert stored_logs(tmp_path).keys() == {young.code, table}
        last_used(tmp_path, young.code, limits.GATHERING_DAYS + 1)
        while young.code in stored_logs(tmp_path):
            clock.advance(SWEEP_MS)
            await site.http.get("/healthz")
    assert stored_logs(tmp_path).keys() == {table}
