import asyncio
import gc
import weakref
from functools import partial
from itertools import count, pairwise
from random import Random

import msgspec
import pytest

from ringtable.games import GAMES
from ringtable.live.live_log import IDLE_MS, RETRY_MS
from ringtable.live.loaded_logs import ENTRIES_A_TURN
from ringtable.store.interface import CodeTakenError, ConflictError, NotStoredError, StoreError
from ringtable.tables.codes import gathering_of
from ringtable.tables.draft import Draft
from ringtable.tables.protocol import NewTable
from ringtable.tables.table import Table
from tests.support.data import copy_sample, sql, stored_logs
from tests.support.party import ANY_COMMAND
from tests.support.sockets import open_site, token_of
from tests.support.tables import FakeConnection, MemoryStore, open_registry, settle

pytestmark = pytest.mark.anyio

NEW_TABLE = NewTable("fringers", "Ada", token_of("Ada"))
BOT = {"type": "add-bot", "skill": "novice"}
READY = {"type": "set-ready", "ready": True}
START = {"type": "start"}
NO_TIMER = {"type": "set-options", "options": {"game": "fringers", "timer": "none"}}
_ids = count()


async def send(table, connection, *commands):
    """The last message to the connection."""
    for command in commands:
        table.submit(
            connection, msgspec.convert({"id": f"{next(_ids):012}", **command}, ANY_COMMAND)
        )
    await settle()
    return connection.inbox[-1]


async def seated(registry, *commands):
    table = await registry.find(await registry.create(NEW_TABLE))
    table.attach(connection := FakeConnection("Ada"))
    assert (await send(table, connection, READY, *commands))["type"] == "done"
    return table, connection


def failing_with(error):
    async def fail(*_):
        raise error("disk trouble")

    return fail


@pytest.mark.parametrize(
    "commands",
    [
        pytest.param([], id="lobby"),
        pytest.param([BOT, BOT, START], id="mid-round"),
        pytest.param([BOT, BOT, START, {"type": "set-paused", "paused": True}], id="paused"),
        pytest.param(
            [{"type": "set-seated", "seated": False}, NO_TIMER, *[BOT] * 3, START], id="bots"
        ),
    ],
)
async def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(clock, commands):
    async with open_registry(store := MemoryStore(), clock) as registry:
        table, connection = await seated(registry, *commands)
        clock.advance(3000)
        table.detach(connection)
        await settle()
        clock.advance(IDLE_MS - 1)
        await settle()
        assert await registry.find(table.code) is table
        code, before = table.code, table.table
        remains = [weakref.ref(part) for part in (table, table.clients, connection)]
        del table, connection
        clock.advance(1)
        await settle()
        gc.collect()
        assert ([part() for part in remains], clock.alarms) == ([None] * 3, set())
        assert store.leases == set()
        assert (await registry.find(code)).table == before
        assert bool(before.running_play) == bool(commands)


async def test_a_table_that_is_watched_stays(clock):
    async with open_registry(MemoryStore(), clock) as registry:
        table, _ = await seated(registry)
        clock.advance(2 * IDLE_MS)
        assert await registry.find(table.code) is table


async def test_a_long_log_loads_in_turns_and_only_once(clock, monkeypatch):
    store, folds, fold = MemoryStore(), [], Table.fold
    async with open_registry(store, clock) as registry:
        table, _ = await seated(registry, *[READY] * 1000)
    monkeypatch.setattr(Table, "fold", lambda *both: folds.append(both) or fold(*both))
    async with open_registry(store, clock) as registry:
        loading, progress = asyncio.gather(*map(registry.find, [table.code] * 2)), [0]
        while not loading.done():
            await asyncio.sleep(0)
            progress.append(len(folds))
        first, second = loading.result()
    assert (first is second, first.table) == (True, table.table)
    assert max(b - a for a, b in pairwise(progress)) == ENTRIES_A_TURN


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = x'ff00'",
        "UPDATE entries SET entry = 7",
        """UPDATE entries SET entry = '{"at":1,"event":{"type":"sand-ran-out"}}'""",
        "DELETE FROM entries",
    ],
)
async def test_a_damaged_table_disturbs_no_other(tmp_path, clock, caplog, damage):
    copy_sample(tmp_path)
    sql(tmp_path, f"{damage} WHERE table_id = 1 AND seq = 3")
    damaged = stored_logs(tmp_path)["KWRT"]
    async with open_site(tmp_path, clock) as site:
        assert await site.knock("KWRT", "Ada") == "not-stored"
        await (await site.connect("TLHF", "Kim")).do("rename", name="Kimi")
    assert "Table KWRT is damaged" in caplog.text
    assert stored_logs(tmp_path)["KWRT"] == damaged


@pytest.mark.parametrize("error", [StoreError, ConflictError])
async def test_a_write_that_may_have_happened_gets_no_answer_and_a_new_connection(clock, error):
    async with open_registry(store := MemoryStore(), clock) as registry:
        table, connection = await seated(registry)
        store.append = failing_with(error)
        last = connection.inbox[-1]
        assert await send(table, connection, BOT) is last
        assert (connection.is_disconnected, store.leases) == (True, set())
        del store.append
        assert await registry.find(table.code) is not table


async def test_a_table_that_loses_its_lease_while_it_loads_does_not_go_live(clock):
    async with open_registry(store := MemoryStore(), clock) as registry:
        code = await registry.create(NEW_TABLE)

        async def load_and_lose(code):
            store.lose_leases()
            return await MemoryStore.load(store, code)

        store.load = load_and_lose
        with pytest.raises(ConflictError):
            await registry.find(code)
        assert (registry.in_memory, clock.alarms) == (0, set())


async def test_a_gatherings_table_is_discarded_even_before_it_is_stored(clock):
    new = partial(Draft.open_table, GAMES.drivers["fringers"], NEW_TABLE, "key", Random(1))
    async with open_registry(MemoryStore({"BFHJKL": [], "BFHJKM": []}), clock) as registry:
        other = await registry.find("BFHJKM1", new)
        opening = asyncio.create_task(registry.find("BFHJKL1", new))
        await asyncio.sleep(0)
        await registry.discard_parts("BFHJKL")
        assert ((await opening).is_closed, other.is_closed, registry.in_memory) == (True, False, 1)


@pytest.mark.parametrize(("wait", "is_paused"), [(1_000, False), (3_000, True)])
async def test_a_write_that_has_waited_long_costs_no_sand(clock, wait, is_paused):
    async with open_registry(store := MemoryStore(), clock, network_clock=clock) as registry:
        table, connection = await seated(registry, BOT, BOT, START)
        clock.advance(table.table.due.at - table.now())
        await settle()
        sand, is_back = connection.inbox[-1]["play"]["hourglass"]["left_ms"], asyncio.Event()

        async def append_later(*arguments):
            await is_back.wait()
            await MemoryStore.append(store, *arguments)

        store.append = append_later
        await send(table, connection, {"type": "rename", "name": "Adalind"})
        clock.advance(wait)
        is_back.set()
        await settle()
        assert table.table.room.paused == is_paused
        if is_paused:
            assert connection.inbox[-1]["play"]["hourglass"]["left_ms"] == sand


async def test_play_now_waits_for_its_first_player_without_a_pause(clock):
    async with open_registry(MemoryStore(), clock) as registry:
        code = await registry.create(NewTable("fringers", "Ada", token_of("Ada"), play_now=True))
        clock.advance(60_000)
        assert (await registry.find(code)).table.is_against_the_clock


async def test_on_a_full_disk_a_resend_is_still_done_and_the_log_says_it_once(clock, caplog):
    async with open_registry(store := MemoryStore(), clock) as registry:
        table, connection = await seated(registry, BOT | {"id": "once"})
        store.append = failing_with(NotStoredError)
        assert (await send(table, connection, BOT, BOT | {"id": "once"}))["type"] == "done"
        assert connection.inbox[-2]["reason"] == "not-stored"
        table.detach(connection)
        await settle()
        clock.advance(RETRY_MS)
        assert (len(caplog.records), clock.alarms) == (1, set())


async def test_a_resend_applies_once_after_a_thousand_commands_from_another_tab(clock):
    async with open_registry(MemoryStore(), clock) as registry:
        slept_on = BOT | {"id": "0123456789ab"}
        table, connection = await seated(registry, slept_on, *[READY] * 999)
        assert (await send(table, connection, slept_on))["type"] == "done"
        assert len(table.table.room.members) == 2
        await send(table, connection, BOT | {"id": "0123"})
        assert len(table.table.room.members) == 3


class CrowdedStore(MemoryStore):
    """In which so many of the codes of each length are taken."""

    def __init__(self, shares):
        super().__init__()
        self._shares = shares

    async def create(self, code, entries, lease=None):
        if Random(code).random() < self._shares.get(len(code), 0):
            raise CodeTakenError(code)
        await super().create(code, entries)


@pytest.mark.parametrize(
    ("shares", "lengths"),
    [({}, {4}), ({4: 0.7}, {4, 5}), ({4: 1}, {5}), ({4: 1, 5: 1, 7: 0.9}, {7})],
)
async def test_codes_grow_as_the_short_ones_fill_up(clock, shares, lengths):
    async with open_registry(CrowdedStore(shares), clock) as registry:
        codes = [await registry.create(NEW_TABLE) for _ in range(20)]
        assert {len(code) for code in codes} == lengths
        assert not any(map(gathering_of, codes))
        assert (await registry.find(codes[0])).code == codes[0]
