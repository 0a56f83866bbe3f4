"""What holds for every store."""

import asyncio
import pickle
from contextlib import asynccontextmanager

import pytest

from benchmarks.cluster.postgres import query
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import (
    CodeTakenError,
    ConflictError,
    DamagedLogError,
    StoredLog,
    StoreError,
)
from ringtable.store.opening import open_database, open_folder, open_upkeep
from tests.support.data import sql

pytestmark = pytest.mark.anyio

LONG_AGO = 1_700_000_000


class Folder:
    def __init__(self, request):
        self.location = request.getfixturevalue("tmp_path")

    async def open(self):
        return open_folder(self.location)

    async def damage(self, statement):
        sql(self.location, statement.format(entries="entries", other="x'78'"))


class Database:
    def __init__(self, request):
        self._url = request.getfixturevalue("database")
        self.location = DatabaseUrl.parse(self._url)

    async def open(self):
        store = await open_database(self.location)
        await store.join("http://127.0.0.1:1", lambda _: None)
        return store

    async def damage(self, statement):
        await query(self._url, statement.format(entries="ringtable.entries", other="'x'"))


@pytest.fixture(params=[Folder, pytest.param(Database, marks=pytest.mark.postgres)])
def place(request):
    return request.param(request)


@asynccontextmanager
async def serving(place):
    store = await place.open()
    try:
        yield store
    finally:
        await store.close()


@pytest.fixture
async def store(place):
    async with serving(place) as store:
        yield store


async def held(store, code, *entries):
    await store.create(code, entries or [b"1"])
    return await store.acquire(code)


async def fill(place, *logs):
    async with open_upkeep(place.location, create=True) as upkeep, upkeep.filling() as add:
        for log in logs:
            await add(log)


async def everything(place):
    async with open_upkeep(place.location) as upkeep:
        return [log async for log in upkeep.read_all()]


def old(code, *entries):
    return StoredLog(code, LONG_AGO, [(LONG_AGO + n, e) for n, e in enumerate(entries or [b"1"])])


async def test_what_was_written_is_there_after_a_restart(place):
    entries = [b"\0\xff'%", *(b"%d" % number for number in range(2_500))]
    async with serving(place) as store:
        await store.append(await held(store, "KWRT", b"one", b"two"), "KWRT", 3, entries)
        await store.require_ready()
    async with serving(place) as store:
        assert await store.load("KWRT") == [b"one", b"two", *entries]
        assert await store.has("KWRT")
        loader = pickle.loads(pickle.dumps(store.loader("KWRT")))
        assert await asyncio.to_thread(loader) == [b"one", b"two", *entries]


async def test_a_log_that_does_not_exist_is_empty_and_has_no_lease(store):
    assert await store.load("BFHJ") == await asyncio.to_thread(store.loader("BFHJ")) == []
    assert (await store.has("BFHJ"), await store.acquire("BFHJ")) == (False, None)


async def test_a_code_is_given_once(store):
    tries = (store.create("KWRT", [b"%d" % number]) for number in range(5))
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sum(isinstance(outcome, CodeTakenError) for outcome in outcomes) == 4
    assert await store.load("KWRT") == [b"%d" % outcomes.index(None)]


@pytest.mark.parametrize("first_seq", [1, 2, 4])
async def test_a_write_that_is_not_at_the_end_is_a_conflict_and_spares_the_others(store, first_seq):
    one, other = await held(store, "KWRT", b"1", b"2"), await held(store, "BFHJ")
    clash, fine = await asyncio.gather(
        store.append(one, "KWRT", first_seq, [b"mine", b"more"]),
        store.append(other, "BFHJ", 2, [b"2"]),
        return_exceptions=True,
    )
    assert (type(clash), fine) == (ConflictError, None)
    assert await store.load("KWRT") == await store.load("BFHJ") == [b"1", b"2"]


async def test_of_two_writes_of_the_same_length_only_the_stored_one_is_confirmed(store):
    lease, rivals = await held(store, "KWRT"), [b"mine", b"your"]
    writes = (store.append(lease, "KWRT", 2, [entry]) for entry in rivals)
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {ConflictError, type(None)}
    assert await store.load("KWRT") == [b"1", rivals[outcomes.index(None)]]


async def test_many_logs_write_at_once(store):
    leases = [await held(store, f"L{chr(65 + n // 26)}{chr(65 + n % 26)}") for n in range(200)]
    await asyncio.gather(*(store.append(e, e.code, 2, [e.code.encode()]) for e in leases))
    for lease in leases:
        assert await store.load(lease.code) == [b"1", lease.code.encode()]


async def test_a_release_does_not_end_a_later_lease(store):
    store.release(await held(store, "KWRT"))
    await store.append(await store.acquire("KWRT"), "KWRT", 2, [b"2"])
    assert await store.load("KWRT") == [b"1", b"2"]


async def test_parts_are_written_and_erased_under_their_gatherings_lease(store):
    lease = await held(store, "WKFMXJ", b"class", b"Wilhelmina", b"end")
    await store.create("WKFMXJB", [b"a table of its own"])
    for part in "WKFMXJ1", "WKFMXJ90":
        await store.create(part, [b"1"], lease)
        await store.append(lease, part, 2, [b"2"])
    assert await store.parts_of("WKFMXJ") == {"WKFMXJ1", "WKFMXJ90"}
    await store.overwrite(lease, "WKFMXJ", {2: b"erased"})
    await store.erase(lease, ["WKFMXJ1"])
    assert await store.load("WKFMXJ") == [b"class", b"erased", b"end"]
    assert (await store.parts_of("WKFMXJ"), await store.load("WKFMXJ1")) == ({"WKFMXJ90"}, [])
    with pytest.raises(ConflictError):
        await store.append(lease, "WKFMXJ1", 3, [b"3"])


@pytest.mark.parametrize(
    "damage",
    ["UPDATE {entries} SET entry = {other} WHERE seq = 2", "DELETE FROM {entries} WHERE seq = 2"],
)
async def test_damage_is_noticed_and_costs_only_its_log(place, damage):
    await fill(place, old("KWRT", b"1", b"2", b"3"), old("BFHJ"))
    await place.damage(damage)
    async with serving(place) as store:
        with pytest.raises(DamagedLogError, match="KWRT"):
            await store.load("KWRT")
        assert await store.load("BFHJ") == [b"1"]
        await store.require_ready()
    damaged, whole = sorted(await everything(place), key=lambda log: log.code, reverse=True)
    assert (type(damaged), damaged.code, whole) == (DamagedLogError, "KWRT", old("BFHJ"))


async def test_what_is_filled_in_is_read_back_with_its_times_and_in_its_order(place):
    logs = [old("ZKRT", b"1", b"2"), old("WKFMXJ"), old("WKFMXJ2"), old("BFHJ")]
    await fill(place, *logs)
    assert await everything(place) == logs
    with pytest.raises(StoreError, match="empty"):
        await fill(place, old("TLHF"))
    assert await everything(place) == logs


async def test_a_filling_that_breaks_off_leaves_nothing_and_none_begins_beside_a_server(place):
    async def break_off():
        async with open_upkeep(place.location, create=True) as upkeep, upkeep.filling() as add:
            await add(old("KWRT", *[b"1"] * 20_000))
            raise LookupError

    with pytest.raises(LookupError):
        await break_off()
    async with serving(place):
        with pytest.raises(StoreError, match="is using"):
            await fill(place, old("KWRT"))
    assert await everything(place) == []


async def test_beside_a_server_only_what_is_idle_and_not_open_is_removed(place):
    await fill(place, old("KWRT", b"a game", b"a game"), *map(old, ["OPEN", "LATE", "USED"]))
    async with serving(place) as store, open_upkeep(place.location) as upkeep:
        await store.create("FRSH", [b"1"])
        lease = await store.acquire("OPEN")
        idle = await upkeep.idle_logs(1, b"game", unmarked_only=False)
        assert idle == [("LATE", LONG_AGO, 0), ("USED", LONG_AGO, 0), ("KWRT", LONG_AGO + 1, 2)]
        assert await upkeep.idle_logs(1, b"game", unmarked_only=True) == idle[:2]
        assert await store.idle_codes(1, 4) == {"KWRT", "OPEN", "LATE", "USED"}
        await store.acquire("LATE")
        await store.append(used := await store.acquire("USED"), "USED", 2, [b"2"])
        store.release(used)
        assert (await upkeep.remove(idle), await upkeep.is_served()) == ({"KWRT"}, True)
        await store.append(lease, "OPEN", 2, [b"2"])
        assert (await store.load("KWRT"), await store.acquire("KWRT")) == ([], None)


async def test_a_gathering_is_removed_with_its_parts_once_its_server_has_stopped(place):
    await fill(place, *map(old, ["WKFMXJ", "WKFMXJ2", "WKFMXJB"]))
    async with serving(place) as store:
        await store.acquire("WKFMXJ")
    async with open_upkeep(place.location) as upkeep:
        gathering, table = await upkeep.idle_logs(1, b"game", unmarked_only=False)
        assert (await upkeep.remove([gathering]), await upkeep.is_served()) == ({"WKFMXJ"}, False)
    assert await everything(place) == [old(table.code)]
