import asyncio
import sqlite3
from contextlib import closing

import pytest

from ringtable.store.interface import CodeTakenError, StoreError
from ringtable.store.sqlite import DATABASE_NAME, SqliteStore

pytestmark = pytest.mark.anyio


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path)
    yield store
    await store.close()


async def test_a_write_that_has_returned_is_there_for_another_reader(store, tmp_path):
    await store.create("KWRT", [b"one", b"two"])
    await store.append("KWRT", 3, [b"three"])
    other = SqliteStore(tmp_path)
    assert await other.load("KWRT") == [b"one", b"two", b"three"]
    assert await other.load("BFHJ") == []
    await other.close()


async def test_a_code_is_given_once(store):
    await store.create("KWRT", [b"first"])
    with pytest.raises(CodeTakenError):
        await store.create("KWRT", [b"second"])
    assert await store.load("KWRT") == [b"first"]


async def test_a_failed_write_leaves_nothing_and_spares_those_committed_with_it(store):
    await store.create("KWRT", [b"1"])
    await store.append("KWRT", 3, [b"3"])
    await store.create("BFHJ", [b"1"])
    clash, fine = await asyncio.gather(
        store.append("KWRT", 2, [b"2", b"3 again"]),
        store.append("BFHJ", 2, [b"2"]),
        return_exceptions=True,
    )
    assert isinstance(clash, StoreError)
    assert fine is None
    assert await store.load("KWRT") == [b"1", b"3"]
    assert await store.load("BFHJ") == [b"1", b"2"]


def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / DATABASE_NAME
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="has format 99"):
        SqliteStore(tmp_path)
    assert path.read_bytes() == before


def test_an_unusable_folder_is_explained(tmp_path):
    (tmp_path / "file").write_text("in the way")
    with pytest.raises(StoreError, match="--data"):
        SqliteStore(tmp_path / "file" / "data")
