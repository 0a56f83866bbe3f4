import asyncio
import gc
import logging
import weakref
from itertools import count, pairwise

import msgspec
import pytest

from ringtable.core.refusals import RefusalError
from ringtable.live.live_log import IDLE_MS, RETRY_MS
from ringtable.live.loaded_logs import ENTRIES_A_TURN
from ringtable.live.spare_codes import ABANDONED_DAYS, RECOUNT_MS
from ringtable.store.interface import StoreError
from ringtable.store.sqlite.folder import writing
from ringtable.store.sqlite.store import SqliteStore
from ringtable.tables.codes import all_codes
from ringtable.tables.protocol import NewTable
from ringtable.tables.table import Table
from tests.support.data import copy_sample, last_used, sql, stored_logs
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


async def fail(*_):
    raise StoreError("disk trouble")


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
    async with open_registry(MemoryStore(), clock) as registry:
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


async def test_a_write_that_happened_is_confirmed_although_it_was_reported_failed(clock):
    async with open_registry(store := MemoryStore(), clock) as registry:
        table, connection = await seated(registry)

        async def append_and_fail(*arguments):
            await MemoryStore.append(store, *arguments)
            await fail()

        store.append = append_and_fail
        assert [(await send(table, connection, BOT))["type"] for _ in range(2)] == ["done", "done"]
        assert len(table.table.room.members) == 3


async def test_a_write_whose_fate_is_unknown_gets_no_answer_and_a_new_connection(clock):
    async with open_registry(store := MemoryStore(), clock) as registry:
        table, connection = await seated(registry)
        store.append = store.length = fail
        last = connection.inbox[-1]
        assert await send(table, connection, BOT) is last
        assert connection.is_disconnected
        del store.append, store.length
        assert await registry.find(table.code) is not table


async def test_on_a_full_disk_a_resend_is_still_done_and_the_log_says_it_once(clock, caplog):
    async with open_registry(store := MemoryStore(), clock) as registry:
        table, connection = await seated(registry, BOT | {"id": "once"})
        store.append = fail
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


def take_all_codes(folder, but=()):
    with writing(folder) as database, database:
        database.execute("BEGIN")
        query = "INSERT OR IGNORE INTO tables (code, opened_at) VALUES (?, strftime('%s', 'now'))"
        database.executemany(query, [(code,) for code in all_codes() - set(but)])


async def test_the_last_codes_are_found_in_few_tries_and_then_prune_is_named(
    tmp_path, clock, monkeypatch, caplog
):
    take_all_codes(tmp_path, but=(free := sorted(all_codes())[::2000]))
    tries, create = [], SqliteStore.create
    monkeypatch.setattr(SqliteStore, "create", lambda *all_: tries.append(1) or create(*all_))
    async with open_registry(SqliteStore(tmp_path), clock) as registry:
        assert sorted(await asyncio.gather(*(registry.create(NEW_TABLE) for _ in free))) == free
        assert len(tries) <= 5 * len(free)
        for _ in range(2):
            with pytest.raises(RefusalError, match="ringtable prune") as refused:
                await registry.create(NEW_TABLE)
    assert refused.value.reason == "no-codes-left"
    assert [record.levelno for record in caplog.records] == [logging.ERROR]


async def test_a_gathering_is_not_taken_for_an_abandoned_table(tmp_path, clock):
    copy_sample(tmp_path, 3)
    take_all_codes(tmp_path)
    for code in stored_logs(tmp_path):
        last_used(tmp_path, code, ABANDONED_DAYS + 1)
    async with open_registry(SqliteStore(tmp_path), clock) as registry:
        assert await registry.create(NEW_TABLE) == "TLHF"
    assert {"WKFMXJ", "QHTKMB"} <= stored_logs(tmp_path).keys()


async def test_only_a_long_abandoned_table_without_a_game_gives_its_code_back(tmp_path, clock):
    copy_sample(tmp_path)
    take_all_codes(tmp_path)
    for code in (logs := stored_logs(tmp_path)):
        last_used(tmp_path, code, ABANDONED_DAYS - 1 if code == "TLHF" else 1000)
    async with open_registry(SqliteStore(tmp_path), clock) as registry:
        with pytest.raises(RefusalError):
            await registry.create(NEW_TABLE)
        await registry.find("TLHF")
        last_used(tmp_path, "TLHF", ABANDONED_DAYS + 1)
        clock.advance(RECOUNT_MS)
        with pytest.raises(RefusalError):
            await registry.create(NEW_TABLE)
        clock.advance(IDLE_MS)
        assert await registry.create(NEW_TABLE) == "TLHF"
        after = stored_logs(tmp_path)
    assert b"Kim" not in b"".join(after.pop("TLHF"))
    assert after == {code: log for code, log in logs.items() if code != "TLHF"}
