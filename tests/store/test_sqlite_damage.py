import shutil
from random import Random

import pytest

from benchmarks.damage import SAMPLE, logs_in, random_bits, try_flip
from ringtable.store.interface import CodeTakenError, DamagedLogError, StoreError
from ringtable.store.sqlite.folder import DATABASE_NAME
from tests.support.data import copy_sample, last_used, sql, stored_logs
from tests.support.sqlite import keeping_up, serving

pytestmark = pytest.mark.anyio

OF_KWRT = "table_id = (SELECT id FROM tables WHERE code = 'KWRT')"
LAST_OF_KWRT = f"{OF_KWRT} AND seq = (SELECT length FROM tables WHERE code = 'KWRT')"


@pytest.fixture
def whole(tmp_path):
    copy_sample(tmp_path, 5)
    return stored_logs(tmp_path)


async def back_up(folder):
    async with keeping_up(folder) as upkeep:
        left_out = await upkeep.back_up(folder / "backup")
    return logs_in(folder / "backup"), [error.code for error in left_out]


def page_of(folder, name):
    """Where the root page of that table or index lies in the file."""
    ((size,),) = sql(folder, "PRAGMA page_size")
    ((number,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    return (number - 1) * size


def flip(folder, at, text=b""):
    """The lowest bit of the byte there, or of the last one of the next `text`."""
    data = bytearray((folder / DATABASE_NAME).read_bytes())
    data[data.index(text, at) + len(text) - 1 if text else at] ^= 1
    (folder / DATABASE_NAME).write_bytes(data)


@pytest.mark.parametrize("bit", random_bits(25, Random(2)))
async def test_a_flipped_bit_changes_nothing_unnoticed(bit):
    served, backed_up = await try_flip(bit)
    assert backed_up.unnoticed == 0
    assert served.unnoticed == 0 if served else bit < 8 * 1024


@pytest.mark.parametrize(
    "damage",
    [
        f"UPDATE entries SET entry = x'00' WHERE {OF_KWRT} AND seq = 3",
        f"UPDATE entries SET entry = x'00', checksum = NULL WHERE {OF_KWRT} AND seq = 3",
        f"UPDATE entries SET checksum = x'ff22' WHERE {OF_KWRT} AND seq = 3",
        f"UPDATE entries SET seq = 999 WHERE {LAST_OF_KWRT}",
        f"DELETE FROM entries WHERE {OF_KWRT} AND seq = 3",
        f"DELETE FROM entries WHERE {LAST_OF_KWRT}",
        f"DELETE FROM entries WHERE {OF_KWRT}",
        "UPDATE tables SET length = length - 1 WHERE code = 'KWRT'",
        "DELETE FROM tables WHERE code = 'KWRT'",
    ],
)
async def test_damage_is_noticed_and_costs_only_its_log(tmp_path, whole, damage):
    sql(tmp_path, damage)
    del whole["KWRT"]
    async with serving(tmp_path) as store:
        assert await store.acquire("KWRT")
        with pytest.raises(DamagedLogError, match="KWRT is damaged"):
            await store.load("KWRT")
        with pytest.raises(DamagedLogError):
            store.loader("KWRT")()
        with pytest.raises(CodeTakenError):
            await store.create("KWRT", [b"1"])
        await store.require_ready()
        assert {code: await store.load(code) for code in whole} == whole
    assert await back_up(tmp_path) == (whole, ["KWRT"])


async def test_a_new_log_gets_no_entries_of_one_whose_record_is_lost(tmp_path, whole):
    sql(tmp_path, "DELETE FROM tables WHERE id = (SELECT max(id) FROM tables)")
    async with serving(tmp_path) as store:
        await store.create("BFHJ", [b"1"])
        assert await store.load("BFHJ") == [b"1"]


@pytest.mark.parametrize("name", ["tables", "sqlite_autoindex_tables_1", "codes"])
@pytest.mark.parametrize("text", [b"KWRT", b"WKFMXJ2"])
async def test_a_backup_mends_a_damaged_code(tmp_path, whole, name, text):
    flip(tmp_path, page_of(tmp_path, name), text)
    assert await back_up(tmp_path) == (whole, [])


async def test_a_log_whose_id_another_has_taken_is_named_too(tmp_path, whole):
    sql(tmp_path, "DELETE FROM tables WHERE code = 'KWRT'")
    sql(tmp_path, "UPDATE tables SET id = 1 WHERE code = 'BHLQ'")
    sql(tmp_path, "UPDATE tables SET length = length + 1 WHERE id = 1")
    sql(tmp_path, "DELETE FROM codes WHERE code = 'BHLQ'")
    rescued, left_out = await back_up(tmp_path)
    assert {*left_out} == whole.keys() - rescued.keys() == {"KWRT", "BHLQ"}


async def test_a_backup_does_without_the_index(tmp_path, whole):
    flip(tmp_path, page_of(tmp_path, "sqlite_autoindex_tables_1"))
    assert await back_up(tmp_path) == (whole, [])


@pytest.mark.parametrize("number", [1, 5])
@pytest.mark.parametrize("place", [(0,), (16,), (100,), (0, b"CREATE"), (0, b"stored_at")])
async def test_a_backup_rescues_a_file_that_no_server_opens(tmp_path, number, place):
    copy_sample(tmp_path, number)
    whole = stored_logs(tmp_path)
    flip(tmp_path, *place)
    with pytest.raises(StoreError, match=r"is damaged.*ringtable backup"):
        serving(tmp_path)
    assert await back_up(tmp_path) == (whole, [])
    assert not [*tmp_path.glob(".ringtable-*")]


async def test_the_rescue_has_the_moves_that_a_killed_server_left_in_the_journal(tmp_path, whole):
    async with serving(tmp_path) as store:
        await store.append(await store.acquire("KWRT"), "KWRT", len(whole["KWRT"]) + 1, [b"last"])
        killed = shutil.copytree(
            tmp_path, tmp_path / "killed", ignore=lambda *_: ["ringtable.lock"]
        )
    flip(killed, 0, b"CREATE")
    whole["KWRT"].append(b"last")
    assert await back_up(killed) == (whole, [])


async def test_a_file_that_is_cut_short_gives_what_it_has(tmp_path, whole):
    (tmp_path / DATABASE_NAME).write_bytes(SAMPLE.read_bytes()[:-4096])
    rescued, left_out = await back_up(tmp_path)
    assert rescued
    assert rescued == {code: whole[code] for code in rescued}
    assert {*rescued, *left_out} == whole.keys()


async def test_there_is_no_backup_of_what_is_no_database(tmp_path):
    (tmp_path / DATABASE_NAME).write_bytes(b"A shopping list." * 1000)
    with pytest.raises(StoreError, match="is damaged"):
        await back_up(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [DATABASE_NAME]


@pytest.mark.parametrize("damage", ["UPDATE entries SET stored_at = 0", "DELETE FROM entries"])
async def test_damage_makes_no_log_look_unused(tmp_path, whole, damage):
    last_used(tmp_path, "KWRT", 0 if "stored_at" in damage else 2)
    sql(tmp_path, f"{damage} WHERE {LAST_OF_KWRT}")
    last_used(tmp_path, "BHLQ", 2)
    async with serving(tmp_path) as store:
        assert await store.idle_codes(1, 4) & {"KWRT", "BHLQ"} == {"BHLQ"}


async def test_prune_passes_a_broken_page_by(tmp_path, whole):
    for code in whole:
        last_used(tmp_path, code, 2)
    flip(tmp_path, 20 * 1024)
    _, damaged = await back_up(tmp_path)
    async with keeping_up(tmp_path) as upkeep:
        removed = await upkeep.remove(await upkeep.idle_logs(1, b"none", unmarked_only=False))
    assert damaged
    assert removed == {code for code in whole if code.isalpha()} - {*damaged}
