"""What the store on SQLite does beyond the contract of all stores."""

import asyncio
import pickle
import shutil
import threading

import pytest

from ringtable.store.interface import CodeTakenError, ConflictError, NotStoredError, StoreError
from ringtable.store.sqlite.folder import reading
from ringtable.store.sqlite.logs import CHUNK
from tests.support.data import copy_sample, sql, stored_logs
from tests.support.sqlite import Hooks, failing, serving, until

pytestmark = pytest.mark.anyio

APPEND = "INSERT INTO appended"
WRITES = ("INSERT", "DELETE", "UPDATE", "PRAGMA user_version =")


@pytest.fixture
def hooks(monkeypatch):
    return Hooks(monkeypatch)


@pytest.fixture
async def store(tmp_path, hooks):
    async with serving(tmp_path) as store:
        yield store


@pytest.fixture
async def lease(store):
    await store.create("KWRT", [b"1"])
    return await store.acquire("KWRT")


def has_unchecked_logs(folder):
    return bool(sql(folder, "SELECT 1 FROM tables WHERE length IS NULL"))


def files_with(folder, text):
    return [path.name for path in folder.glob("*.sqlite3*") if text in path.read_bytes()]


@pytest.mark.parametrize("count", [0, 1, CHUNK, CHUNK + 1, 6000])
async def test_any_bytes_come_back_however_many_chunks_they_fill(store, count):
    entries = [bytes([n % 256]) * (n % 5) for n in range(count)]
    await store.create("KWRT", entries)
    assert await store.load("KWRT") == store.loader("KWRT")() == entries


async def test_appends_that_have_queued_share_one_statement(store, lease, hooks):
    parts = [f"KWRT{number}" for number in range(20)]
    await asyncio.gather(*(store.create(code, [b"1"], lease) for code in parts))
    statements = hooks.record()
    await asyncio.gather(*(store.append(lease, code, 2, [b"2", b"3"]) for code in parts))
    assert len(statements) == 1
    assert [await store.load(code) for code in parts] == [[b"1", b"2", b"3"]] * len(parts)


async def test_a_refused_write_spares_those_committed_with_it(store, lease, tmp_path):
    outcomes = await asyncio.gather(
        store.append(lease, "KWRT", 1, [b"again", b"2"]),
        store.append(lease, "KWRT", 3, [b"gap"]),
        store.append(lease, "KWRT7", 1, [b"gone"]),
        store.create("KWRT", [b"taken"]),
        store.create("BFHJ", [b"1"]),
        store.append(lease, "KWRT", 2, [b"2"]),
        return_exceptions=True,
    )
    kinds = [outcome and type(outcome) for outcome in outcomes]
    assert kinds == [*[ConflictError] * 3, CodeTakenError, None, None]
    assert stored_logs(tmp_path) == {"KWRT": [b"1", b"2"], "BFHJ": [b"1"]}
    await store.require_ready()


async def test_a_later_lease_ends_the_earlier_one_and_outlasts_its_release(store, lease):
    later = await store.acquire("KWRT")
    with pytest.raises(ConflictError):
        await store.append(lease, "KWRT", 2, [b"stale"])
    store.release(lease)
    await store.append(later, "KWRT", 2, [b"2"])
    assert await store.load("KWRT") == [b"1", b"2"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("SQLITE_FULL", "is full.*prune"),
        ("SQLITE_BUSY", "Another program has locked"),
        ("SQLITE_READONLY", "See that it is writable"),
        ("SQLITE_IOERR_WRITE", "Check the disk"),
    ],
)
async def test_a_fault_is_named_and_the_store_is_unready_until_it_ends(
    store, lease, hooks, name, cause
):
    hooks.before = failing(name, *WRITES)
    with pytest.raises(NotStoredError, match=cause):
        await store.append(lease, "KWRT", 2, [b"2"])
    with pytest.raises(StoreError, match=cause):
        await store.require_ready()
    assert await store.acquire("KWRT")
    hooks.clear()
    await store.require_ready()
    statements = hooks.record()
    await store.require_ready()
    assert statements == []


async def test_a_disk_that_has_filled_shows_before_any_move(store, hooks, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    hooks.before = failing("SQLITE_IOERR_SHMSIZE", *WRITES)
    with pytest.raises(StoreError, match="is full"):
        await store.require_ready()


async def test_a_write_that_was_reported_failed_but_is_there_counts(store, lease, hooks):
    hooks.after = failing("SQLITE_IOERR_FSYNC", APPEND)
    await store.append(lease, "KWRT", 2, [b"2"])
    assert await store.load("KWRT") == [b"1", b"2"]


async def test_another_writers_entry_does_not_pass_for_it(store, lease, hooks, tmp_path):
    sql(tmp_path, "INSERT INTO entries VALUES (1, 2, 0, ?, 0)", b"theirs")
    hooks.before = failing("SQLITE_IOERR_FSYNC", APPEND)
    with pytest.raises(NotStoredError):
        await store.append(lease, "KWRT", 2, [b"ours"])


async def test_while_nothing_can_be_flushed_its_fate_is_unknown(store, lease, hooks):
    hooks.before = failing("SQLITE_IOERR_FSYNC", *WRITES)
    with pytest.raises(StoreError) as caught:
        await store.append(lease, "KWRT", 2, [b"2"])
    assert type(caught.value) is StoreError


async def test_a_move_is_flushed_even_after_a_lease_that_was_not(store, lease, hooks):
    statements = hooks.record()
    await store.append(await store.acquire("KWRT"), "KWRT", 2, [b"2"])
    levels = [each.split()[-1] for each in statements[:-1] if "synchronous" in each]
    assert (levels, statements[-1].startswith(APPEND)) == (["NORMAL", "FULL"], True)


async def test_long_reads_hold_up_no_write_and_no_short_read(store, lease, hooks):
    await store.create("LONG", [b"entry"] * 6000)
    has_begun, may_end = threading.Event(), threading.Event()

    def stall(statement):
        if "printf" in statement and not has_begun.is_set():
            has_begun.set()
            may_end.wait()

    hooks.after = stall
    reads = asyncio.gather(store.load("LONG"), store.idle_codes(1, 4))
    try:
        await until(has_begun.is_set)
        async with asyncio.timeout(30):
            await store.append(await store.acquire("KWRT"), "KWRT", 2, [b"2"])
            assert await store.load("KWRT") == [b"1", b"2"]
    finally:
        may_end.set()
    assert await reads == [[b"entry"] * 6000, set()]


async def test_a_loader_needs_no_server_and_leaves_no_file(tmp_path):
    async with serving(tmp_path) as store:
        await store.create("KWRT", [b"1"])
        loader = pickle.loads(pickle.dumps(store.loader("KWRT")))
        assert loader() == [b"1"]
    files = sorted(tmp_path.iterdir())
    assert (loader(), sorted(tmp_path.iterdir())) == ([b"1"], files)


async def test_traces_that_a_reader_held_go_without_another_write(store, lease, tmp_path):
    await store.append(lease, "KWRT", 2, [b"Wilhelmina"])
    with reading(tmp_path) as backup:
        backup.execute("BEGIN").execute("SELECT count(*) FROM entries").fetchall()
        await store.overwrite(lease, "KWRT", {2: b"erased"})
        assert files_with(tmp_path, b"Wilhelmina")
    await until(lambda: not files_with(tmp_path, b"Wilhelmina"))
    assert await store.load("KWRT") == [b"1", b"erased"]


async def test_older_logs_get_their_checksums_while_they_are_in_use(tmp_path, hooks):
    copy_sample(tmp_path)
    more = range(len(stored_logs(tmp_path)["KWRT"]) + 1, 2 * CHUNK + 9)
    values = ",".join(f"({seq}, CAST('more' AS BLOB))" for seq in more)
    query = f"SELECT id, column1, 0, column2 FROM tables, (VALUES {values}) WHERE code = 'KWRT'"
    sql(tmp_path, f"INSERT INTO entries {query}")
    logs = stored_logs(tmp_path)
    may_begin = threading.Event()
    hooks.before = lambda statement: "ORDER BY -id" in statement and may_begin.wait()
    async with serving(tmp_path) as store:
        try:
            lease, log = await store.acquire("KWRT"), logs["KWRT"]
            with pytest.raises(ConflictError):
                await store.append(lease, "KWRT", len(log) + 2, [b"gap"])
            await store.append(lease, "KWRT", len(log) + 1, [b"new"])
            await store.overwrite(lease, "KWRT", {1: b"erased"})
            logs["KWRT"] = [b"erased", *log[1:], b"new"]
            assert await store.load("KWRT") == logs["KWRT"]
        finally:
            may_begin.set()
        await until(lambda: not has_unchecked_logs(tmp_path))
        assert {code: await store.load(code) for code in logs} == logs
    assert sql(tmp_path, "SELECT 1 FROM entries WHERE checksum IS NULL") == []
    assert {code for (code,) in sql(tmp_path, "SELECT code FROM codes")} == logs.keys()
