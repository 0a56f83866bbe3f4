import asyncio

import pytest

from ringtable.store.interface import CodeTakenError, StoreError
from ringtable.store.sqlite.store import SqliteStore
from tests.support.data import stored_logs

pytestmark = pytest.mark.anyio


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path)
    yield store
    await store.close()


async def test_a_write_that_has_returned_is_there_for_another_reader(store, tmp_path):
    await store.create("KWRT", [b"one", b"two"])
    await store.append("KWRT", 3, [b"three"])
    assert stored_logs(tmp_path) == {"KWRT": [b"one", b"two", b"three"]}
    assert await store.load("KWRT") == [b"one", b"two", b"three"]
    assert await store.load("BFHJ") == []
    assert (await store.length("KWRT"), await store.length("BFHJ")) == (3, 0)


async def test_a_code_is_given_once(store):
    await store.create("KWRT", [b"first"])
    with pytest.raises(CodeTakenError):
        await store.create("KWRT", [b"second"])
    assert await store.load("KWRT") == [b"first"]


async def test_a_failed_write_leaves_nothing_and_spares_those_committed_with_it(store, tmp_path):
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
    assert stored_logs(tmp_path) == {"KWRT": [b"1", b"3"], "BFHJ": [b"1", b"2"]}
