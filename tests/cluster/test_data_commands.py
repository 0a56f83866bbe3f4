import asyncio
import json

import pytest

from benchmarks.cluster.postgres import PASSWORD, query
from ringtable.store.postgres.upkeep import PostgresUpkeep
from ringtable.store.sqlite.folder import DATABASE_NAME
from ringtable.store.sqlite.schema import newest_format
from tests.support.data import copy_sample, last_used, sql, stored_logs

pytestmark = pytest.mark.postgres

EVERYTHING = """
    SELECT code, opened_at, seq, stored_at, entry FROM tables JOIN entries ON id = table_id
    ORDER BY id, seq
"""


@pytest.fixture
def data(tmp_path):
    (folder := tmp_path / "data").mkdir()
    copy_sample(folder, newest_format())
    return folder


@pytest.mark.parametrize("number", [1, newest_format()])
def test_everything_goes_to_postgresql_and_back(ringtable, database, data, tmp_path, number):
    before = copy_sample(data, number).read_bytes()
    status, out, _ = ringtable("copy --from", data, "--to", database)
    assert (status, f"Copied {len(stored_logs(data))} logs" in out, PASSWORD in out) == (
        0,
        True,
        False,
    )
    back = json.loads(ringtable("copy --json --from", database, "--to", tmp_path / "back").out)
    assert sql(tmp_path / "back", EVERYTHING) == (rows := sql(data, EVERYTHING))
    assert back == {"logs": len(stored_logs(data)), "entries": len(rows), "left_out": []}
    assert (data / DATABASE_NAME).read_bytes() == before


def test_nothing_is_copied_from_nowhere_or_over_games(ringtable, database, data, tmp_path):
    assert "No games are kept" in ringtable("copy --from", database, "--to", tmp_path / "new").err
    assert not (tmp_path / "new").exists()
    ringtable("copy --from", data, "--to", database)
    for source, target in (data, database), (database, data), (database, database), (data, data):
        status, _, err = ringtable("copy --from", source, "--to", target)
        assert (status, "empty" in err) == (2, True)


def test_a_copy_that_reads_back_differently_is_a_failure(ringtable, database, data, monkeypatch):
    read_all = PostgresUpkeep.read_all

    async def with_wrong_times(upkeep):
        async for log in read_all(upkeep):
            yield log._replace(opened_at=0)

    monkeypatch.setattr(PostgresUpkeep, "read_all", with_wrong_times)
    status, _, err = ringtable("copy --from", data, "--to", database)
    assert (status, "differs" in err) == (2, True)


def test_a_backup_of_postgresql_is_a_data_folders_file_and_names_what_is_damaged(
    ringtable, database, data, tmp_path, monkeypatch
):
    ringtable("copy --from", data, "--to", database)
    asyncio.run(query(database, "UPDATE ringtable.entries SET entry = 'x' WHERE code = 'TLHF'"))
    monkeypatch.setenv("RINGTABLE_DATABASE", database)
    status, _, err = ringtable("backup", tmp_path / DATABASE_NAME)
    assert (status, err) == (1, "Left out TLHF, which is damaged (entry 1 has changed).\n")
    assert stored_logs(tmp_path) == {c: log for c, log in stored_logs(data).items() if c != "TLHF"}


def test_prune_does_the_same_on_both(ringtable, database, data, tmp_path):
    for code in stored_logs(data):
        last_used(data, code, 200 if code in ("KWRT", "WKFMXJ") else 0)
    ringtable("copy --from", data, "--to", database)
    pruned = ringtable("prune --yes --database", database)
    assert pruned == ringtable("prune --yes --data", data)
    assert "Removed 1 table, and 1 gathering." in pruned.out
    ringtable("copy --from", database, "--to", tmp_path / "back")
    assert stored_logs(tmp_path / "back") == stored_logs(data)


@pytest.mark.parametrize("command", ["serve --host 127.0.0.1 --port 0", "prune", "backup"])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (PASSWORD, f"{PASSWORD}/@#?", "password authentication failed"),
        ("/games", "/no-games", "does not exist"),
        ("/games", "/games?sslmode=sometimes&x=", "sslmode"),
    ],
)
def test_a_wrong_url_gets_its_cause_and_no_password(
    ringtable, database, tmp_path, monkeypatch, command, old, new, cause
):
    monkeypatch.chdir(tmp_path)
    status, out, err = ringtable(command, "--database", database.replace(old, new))
    assert (status, out, cause in err, PASSWORD in err) == (2, "", True, False)
