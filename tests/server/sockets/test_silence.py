"""Sockets that fall silent, and a server that stands still."""

import asyncio
from types import SimpleNamespace

import pytest

from ringtable.core.clock import SystemClock
from ringtable.fringers.table.messages import TurnHourglass
from ringtable.fringers.table.options import FringersOptions
from ringtable.live import deadline_check
from ringtable.server.sockets import heartbeat
from ringtable.store.interface import NotStoredError
from ringtable.store.sqlite.store import SqliteStore
from ringtable.tables.commands import SetPaused
from ringtable.tables.protocol import NewTable
from tests.support.deals import stack_the_bag
from tests.support.sockets import token_of
from tests.support.tables import FakeConnection, MemoryStore, open_registry, settle

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def patient_network(monkeypatch):
    """Only the socket that a test silences is ever too late."""
    monkeypatch.setattr(deadline_check, "ANSWER_MS", 60_000)


async def with_20_seconds_left(site, clock, **options):
    code, players = await site.gather("fringers", "Ada Bo Cy")
    await players[0].do("set-options", options={"game": "fringers", **options})
    await players[0].do("start")
    clock.advance(13_000)
    for player in players:
        await player.do("set-ready", ready=True)
    return code, players


def events_seen(client):
    return [event["type"] for message in client.received for event in message.get("events", ())]


async def paused_with(client):
    await client.until(lambda: client.room["paused"])
    assert "sand-ran-out" not in events_seen(client)
    return client.play["hourglass"]["left_ms"]


async def test_a_silent_drop_costs_no_sand(site, clock, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.25)
    _, (ada, bo, _) = await with_20_seconds_left(site, clock)
    bo.stop_reading()
    clock.advance(9_000)
    await ada.until(lambda: ada.room["waiting_for"] == [bo.member])
    assert await paused_with(ada) == 20_000


async def test_sand_that_runs_out_before_a_drop_is_noticed_loses_no_series(
    site, clock, monkeypatch
):
    code, (ada, bo, _) = await with_20_seconds_left(site, clock, series="three-in-a-row")
    monkeypatch.setattr(deadline_check, "ANSWER_MS", 200)
    bo.stop_reading()
    clock.advance(20_000)
    await site.connect(code, "Bo")
    assert (await ada.send("turn-hourglass", spare_rings=2))["reason"] == "paused"
    assert await paused_with(ada) == 20_000
    assert ada.play["series"]["rounds"] == []


async def test_an_honest_loss_waits_for_no_dead_second_tab_and_no_watcher(site, clock):
    code, (ada, *_) = await with_20_seconds_left(site, clock)
    watcher = await site.connect(code, "Di")
    await watcher.do("join", name="Di")
    for dead in (watcher, await site.connect(code, "Bo")):
        dead.stop_reading()
    clock.advance(20_000)
    assert (await ada.send("turn-hourglass", spare_rings=2))["reason"] == "round-over"
    assert (ada.play["phase"], ada.play["elapsed_ms"]) == ("lost", 30_000)


@pytest.mark.parametrize(("before", "frozen"), [(0, 35_000), (0, 2_000), (19_500, 800)])
async def test_a_server_that_stands_still_costs_no_sand(site, clock, before, frozen):
    _, (ada, *_) = await with_20_seconds_left(site, clock)
    clock.advance(before)
    clock.stand_still(frozen)
    assert await paused_with(ada) == 20_000 - before


async def test_commands_that_waited_through_a_freeze_are_judged_after_it(clock):
    async with open_registry(MemoryStore(), clock) as registry:
        new_table = NewTable("fringers", "Ada", token_of("Ada"), True, FringersOptions())
        table = await registry.find(await registry.create(new_table))
        table.attach(ada := FakeConnection("Ada", table.hear))
        clock.advance(32_900)
        await settle()
        table.submit(ada, SetPaused(False, id="go on"))
        table.submit(ada, TurnHourglass(2, id="turn"))
        clock.advance(200)
        clock.stand_still(35_000)
        await settle()
        assert [each.get("reason") for each in ada.inbox if "id" in each] == [None, "round-over"]


async def test_a_hiccup_of_the_server_pauses_nothing(site, clock):
    _, (ada, *_) = await with_20_seconds_left(site, clock)
    clock.stand_still(800)
    await ada.do("turn-hourglass", spare_rings=2)


async def test_a_full_disk_costs_no_sand(site, clock, monkeypatch):
    _, (ada, *_) = await with_20_seconds_left(site, clock)

    async def full_disk(*_):
        raise NotStoredError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "append", full_disk)
        assert (await ada.send("turn-hourglass", spare_rings=2))["reason"] == "not-stored"
    clock.advance(60_000)
    assert await paused_with(ada) == 20_000


async def test_whoever_looks_elsewhere_is_here_until_a_round_needs_them(site, clock):
    _, (ada, bo, _) = await site.gather("fringers", "Ada Bo Cy")
    await bo.socket.send_json({"type": "attention", "looking": False})
    await bo.do("set-ready", ready=True)
    clock.advance(60_000)
    await ada.do("start")
    assert not ada.room["paused"]
    clock.advance(40_000)
    assert (await paused_with(bo), bo.room["waiting_for"]) == (30_000, [bo.member])
    await bo.socket.send_json({"type": "attention", "looking": True})
    await bo.until(lambda: not bo.room["waiting_for"])


async def test_a_finished_player_who_looks_elsewhere_is_back_for_the_rematch(
    site, clock, monkeypatch
):
    stack_the_bag(monkeypatch, "R/Y/T/P/K R/Y/T/P/K RR/Y/T/P/K -/Y/T/P/K")
    _, (ada, bo, cy, _) = await site.gather("fringers", "Ada Bo Cy Di")
    await ada.do("start")
    clock.advance(3_000)
    await ada.socket.send_json({"type": "attention", "looking": False})
    await bo.until(lambda: bo.play and not bo.room["members"][0]["present"])
    await cy.do("pass-ring", finger=1, ring="R", receiver=4, target=1)
    assert (cy.play["phase"], cy.room["members"][0]["present"]) == ("won", True)


@pytest.mark.parametrize(("monotonic", "wall"), [(35, 35), (0, 35), (35, -3600)])
async def test_the_clock_notices_a_freeze_or_a_suspend(monkeypatch, monotonic, wall):
    time = SimpleNamespace(monotonic_ns=lambda: 10**9, time_ns=lambda: 0)
    monkeypatch.setattr("ringtable.core.clock.time", time)
    heard = asyncio.Queue()
    SystemClock().on_standstill(lambda *standstill: heard.put_nowait(standstill))
    time.monotonic_ns, time.time_ns = lambda: (1 + monotonic) * 10**9, lambda: wall * 10**9
    assert await heard.get() == (1_000, 35_000)
