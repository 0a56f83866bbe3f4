"""Seeded evenings at which everything goes wrong, through the real registry and live tables."""

import asyncio
import json
import os
from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from ringtable.server.live_table import IDLE_MS, RETRY_MS
from ringtable.tables.carousel.messages import CarouselOptions
from ringtable.tables.events import decode_entry
from ringtable.tables.fringers.options import FringersOptions
from ringtable.tables.protocol import NewTable, encode
from ringtable.tables.table import Table
from ringtable.tables.views import play_view, room_view, viewpoint
from tests.simulation.disk import FlakyStore
from tests.simulation.players import Player
from tests.support.clock import ManualClock
from tests.support.sockets import token_of
from tests.support.tables import open_registry, settle

pytestmark = pytest.mark.anyio

EVENINGS = int(os.environ.get("RINGTABLE_EVENINGS", "4"))
SERVER_LIVES = 6
TABLES = [
    ("fringers", FringersOptions("medium", sand_seconds=10, hide_cards=True), "Ada Bo Cy Di"),
    (
        "carousel",
        CarouselOptions(positions=4, rings=11, places=(1, 3), pace="fast"),
        "Eve Finn Gil",
    ),
]
DEEDS = {Player.act: 20, Player.deliver: 35, Player.read: 25, Player.resend: 3}
MISHAPS = {Player.drop: 1, Player.close_dead_lines: 2}


async def open_tables(registry, rng):
    players = []
    for game, options, names in TABLES:
        host = names.split()[0]
        code = await registry.create(NewTable(game, host, token_of(host), options=options))
        players += [Player(name, code, rng) for name in names.split()]
    return players


async def carry_on(registry, clock, players, dozing, rng):
    deeds = DEEDS | MISHAPS
    async with asyncio.TaskGroup() as connecting:
        for _ in range(rng.randrange(300, 1200)):
            player = rng.choice(players)
            rng.choices(list(deeds), list(deeds.values()))[0](player)
            if not player.screen and rng.random() < (0.005 if player is dozing else 0.3):
                connecting.create_task(player.connect(registry))
            if rng.random() < 0.1:
                clock.advance(rng.choices([50, 400, 4000, IDLE_MS], [100, 100, 6, 1])[0])
            if rng.random() < 0.7:
                await asyncio.sleep(0)


async def calm_down(registry, clock, players):
    """Only a line that is down is opened again, so nobody gets a fresh view for free."""
    for pause in (0, RETRY_MS, 0, 0):
        clock.advance(pause)
        for player in players:
            player.close_dead_lines()
            await player.connect(registry)
            while player.on_the_way:
                player.deliver()
        for _ in range(20):
            await settle()
        for player in players:
            player.read()


async def evening(seed):
    rng, clock, logs, players = Random(seed), ManualClock(), {}, []
    for lives_left in reversed(range(SERVER_LIVES)):
        store = FlakyStore(logs, rng)
        async with open_registry(store, clock, rng.random()) as registry:
            players = players or await open_tables(registry, rng)
            await carry_on(registry, clock, players, players[lives_left], rng)
            if not lives_left:
                store.risk = 0
                await calm_down(registry, clock, players)
                for code, log in logs.items():
                    judge(code, log, players)
            store.is_killed = rng.random() < 0.7
            for player in players:
                player.drop()
        assert not clock.alarms
    return logs


def timeless(view):
    """The sand runs between entries too."""
    running = {"left_ms": 0, "elapsed_ms": 0, "reveal_in_ms": 0}
    return json.loads(encode(view), object_hook=lambda fields: fields | running)


def judge(code, log, players):
    entries = [*map(decode_entry, log)]
    tables = [*accumulate(entries[1:], Table.fold, initial=Table.replay(entries[:1]))]
    applied = Counter(entry.command for entry in entries if entry.command)
    assert max(applied.values()) == 1, "a command applied twice"
    for player in (player for player in players if player.code == code):
        assert player.table.table == tables[-1], "the server differs from its log"
        assert player.seq == len(log), "a phone has fallen behind"
        for seq, member, room, play in player.seen:
            table = tables[seq - 1]
            views = room_view(table), play_view(table, table.at, viewpoint(table, member))
            assert timeless((room, play)) == timeless(views), "a phone saw what is not in the log"
        assert player.answers.keys() == player.commands.keys(), "a command got no answer"
        for command_id, answers in player.answers.items():
            judge_answers(player, command_id, answers, command_id in applied)


def judge_answers(player, command_id, answers, has_applied):
    assert "server-fault" not in [answer.get("reason") for answer in answers]
    if player.commands[command_id]["type"] == "join":
        return  # Logged without its id: a second join changes nothing anyway.
    done = [answer["type"] == "done" for answer in answers]
    assert done == sorted(done), "a command was done, and then refused"
    if any(done):
        assert has_applied, "a confirmed command is lost"
    elif player.sendings[command_id] == 1:
        assert not has_applied, "a refused command applied"


@pytest.mark.parametrize("seed", range(1, EVENINGS + 1))
async def test_every_phone_ends_with_the_servers_state_which_is_the_logs(seed):
    await evening(seed)


async def test_an_evening_is_eventful_and_repeats_exactly():
    logs = await evening(0)
    assert await evening(0) == logs
    kinds = {json.loads(entry)["event"]["type"] for log in logs.values() for entry in log}
    assert kinds >= {"ring-passed", "hourglass-turned", "sand-ran-out", "rider-moved"}
