import asyncio
from contextlib import nullcontext

import pytest

from ringtable.store.interface import CodeTakenError, StoredLog, StoreError
from ringtable.store.sqlite.folder import DATABASE_NAME, locked
from ringtable.store.sqlite.reserve import RESERVE_NAME
from ringtable.store.sqlite.schema import newest_format
from tests.support.data import copy_sample, last_used, sql, stored_logs
from tests.support.sqlite import Hooks, failing, keeping_up, read_all, serving, until

pytestmark = pytest.mark.anyio


async def idle(upkeep):
    return await upkeep.idle_logs(0, b"mark", unmarked_only=False)


async def prune(folder):
    async with keeping_up(folder) as upkeep:
        return await upkeep.remove(await idle(upkeep))


def leftovers(folder):
    return [sql(folder, f"SELECT count(*) FROM {name}")[0][0] for name in ("tables", "entries")]


@pytest.mark.parametrize("number", range(1, newest_format() + 1))
async def test_every_format_is_read_and_pruned_without_a_migration(tmp_path, number):
    before, logs = copy_sample(tmp_path, number).read_bytes(), stored_logs(tmp_path)
    (restored := tmp_path / "restored").mkdir()
    async with keeping_up(tmp_path) as upkeep:
        stored = await read_all(upkeep)
        assert [(log.code, [entry for _, entry in log.entries]) for log in stored] == [
            *logs.items()
        ]
        assert {log.code for log in await idle(upkeep)} == {*filter(str.isalpha, logs)}
        assert await upkeep.back_up(restored / DATABASE_NAME) == []
    assert (tmp_path / DATABASE_NAME).read_bytes() == before
    async with keeping_up(restored) as upkeep:
        assert await read_all(upkeep) == stored
    await prune(tmp_path)
    assert (leftovers(tmp_path), sql(tmp_path, "PRAGMA user_version")) == ([0, 0], [(number,)])
    assert (tmp_path / DATABASE_NAME).stat().st_size < len(before)


async def test_beside_an_older_server_prune_only_looks(tmp_path):
    before = copy_sample(tmp_path, 4).read_bytes()
    with locked(tmp_path), pytest.raises(StoreError, match="Stop it first"):
        await prune(tmp_path)
    assert (tmp_path / DATABASE_NAME).read_bytes() == before


async def test_prune_spares_what_the_server_holds_or_has_used_since(tmp_path):
    async with serving(tmp_path) as store, keeping_up(tmp_path) as upkeep:
        for code in "HELD", "LATE", "USED", "FREE":
            await store.create(code, [b"1"])
            last_used(tmp_path, code, 1)
        await store.acquire("HELD")
        lease = await store.acquire("FREE")
        await store.create("FREE1", [b"1"] * 1200, lease)
        store.release(lease)
        await until(lambda: sql(tmp_path, "SELECT * FROM leases") == [("HELD",)])
        logs = await idle(upkeep)
        assert {log.code for log in logs} == {"LATE", "USED", "FREE"}
        await store.append(lease := await store.acquire("USED"), "USED", 2, [b"2"])
        store.release(lease)
        await store.acquire("LATE")
        assert (await upkeep.is_served(), await upkeep.remove(logs)) == (True, {"FREE"})
        assert (await store.acquire("FREE"), await store.parts_of("FREE")) == (None, set())
        await store.create("FREE", [b"anew"])
    assert leftovers(tmp_path) == [4, 5]


async def test_a_lease_that_found_the_disk_full_is_noted_with_the_next(tmp_path, monkeypatch):
    hooks = Hooks(monkeypatch)
    async with serving(tmp_path) as store:
        await asyncio.gather(store.create("KWRT", [b"1"]), store.create("BFHJ", [b"1"]))
        hooks.before = failing("SQLITE_FULL", "INSERT")
        assert await store.acquire("KWRT")
        hooks.clear()
        await store.acquire("BFHJ")
        assert await prune(tmp_path) == set()


@pytest.mark.parametrize("has_restarted", [False, True])
async def test_the_leases_of_a_killed_server_do_not_count(tmp_path, has_restarted):
    copy_sample(tmp_path, 5)
    sql(tmp_path, "INSERT INTO leases VALUES ('KWRT')")
    async with serving(tmp_path) if has_restarted else nullcontext():
        assert "KWRT" in await prune(tmp_path)


async def test_a_prune_that_is_cut_short_leaves_no_half_log(tmp_path, monkeypatch):
    hooks = Hooks(monkeypatch)
    async with serving(tmp_path) as store:
        await store.create("LONG", [b"1"] * 1200)
        hooks.before = failing("SQLITE_IOERR_WRITE", "DELETE FROM tables")
        with pytest.raises(StoreError, match="Check the disk"):
            await prune(tmp_path)
        hooks.clear()
        assert leftovers(tmp_path) == [1, 200]
        async with keeping_up(tmp_path) as upkeep:
            assert (await store.load("LONG"), await read_all(upkeep)) == ([], [])
    await prune(tmp_path)
    assert leftovers(tmp_path) == [0, 0]


@pytest.mark.parametrize("statement", ["SELECT name", "UPDATE tables", "DELETE FROM entries"])
async def test_on_a_full_disk_prune_uses_the_reserve(tmp_path, monkeypatch, statement):
    async with serving(tmp_path) as store:
        await store.create("KWRT", [b"1"])
    full = failing("SQLITE_FULL", statement)
    assert (tmp_path / RESERVE_NAME).stat().st_size
    Hooks(monkeypatch).before = lambda each: (tmp_path / RESERVE_NAME).exists() and full(each)
    assert await prune(tmp_path) == {"KWRT"}
    assert leftovers(tmp_path) == [0, 0]


async def test_a_folder_is_filled_whole_or_not_at_all_and_only_once(tmp_path):
    with pytest.raises(StoreError, match="No games are kept in"):
        keeping_up(folder := tmp_path / "new")
    log = StoredLog("KWRT", 5, [(6, b"1"), (7, b"2")])

    async def fill(*logs):
        async with upkeep.filling() as add:
            for each in logs:
                await add(each)

    async with keeping_up(folder, create=True) as upkeep:
        with pytest.raises(CodeTakenError):
            await fill(log, log)
        async with serving(folder):
            with pytest.raises(StoreError, match="Another Ringtable"):
                await fill(log)
        await fill(log)
        with pytest.raises(StoreError, match="holds games already"):
            await fill(log._replace(code="BFHJ"))
        assert (await read_all(upkeep), await upkeep.is_served()) == ([log], False)
