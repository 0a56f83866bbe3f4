"""What people do at simulated tables, and what has to hold at the end."""

import asyncio
import json
from collections import Counter
from itertools import accumulate

from ringtable.carousel.table.messages import CarouselOptions
from ringtable.fringers.table.messages import SandRanOut
from ringtable.fringers.table.options import FringersOptions
from ringtable.games import GAMES
from ringtable.live.live_log import IDLE_MS, RETRY_MS
from ringtable.tables.events import SeatHandedOver
from ringtable.tables.protocol import NewTable, encode, token_key
from ringtable.tables.table import Table
from ringtable.tables.views import play_view, room_view, viewpoint
from tests.live.simulation.players import Player
from tests.support.sockets import token_of
from tests.support.tables import settle

TABLES = [
    ("fringers", FringersOptions("medium", sand_seconds=10, hide_cards=True), "Ada Bo Cy Di Bo2"),
    (
        "carousel",
        CarouselOptions(positions=4, rings=11, places=(1, 3), pace="fast"),
        "Eve Finn Gil Eve2",
    ),
]
DEEDS = {Player.act: 20, Player.deliver: 35, Player.read: 25, Player.resend: 3}
MISHAPS = {
    Player.drop: 1,
    Player.close_dead_lines: 2,
    Player.miss_a_ping: 1,
    Player.look_away_or_back: 2,
}


async def open_tables(registry, rng):
    players = []
    for game, options, names in TABLES:
        host = names.split()[0]
        code = await registry.create(NewTable(game, host, token_of(host), options=options))
        players += [Player(name, code, rng) for name in names.split()]
    return players


def end_deadline_checks(players):
    """In place of their timer, whose clock stands still."""
    for player in players:
        if player.table and (deadline_check := player.table._faults.deadline_check):
            deadline_check.give_up()


async def carry_on(registry, clock, players, dozing, rng):
    deeds = DEEDS | MISHAPS
    async with asyncio.TaskGroup() as connecting:
        for _ in range(rng.randrange(300, 1200)):
            player = rng.choice(players)
            rng.choices(list(deeds), list(deeds.values()))[0](player)
            if not player.connection and rng.random() < (0.005 if player is dozing else 0.3):
                connecting.create_task(player.connect(registry))
            if rng.random() < 0.1:
                clock.advance(rng.choices([50, 400, 4000, IDLE_MS], [100, 100, 6, 1])[0])
            if rng.random() < 0.002:
                clock.stand_still(rng.choice([1000, 35_000]))
            if rng.random() < 0.02:
                end_deadline_checks(players)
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
            end_deadline_checks(players)
        for player in players:
            player.read()


def timeless(view):
    """The sand runs between entries too."""
    running = {"left_ms": 0, "elapsed_ms": 0, "reveal_in_ms": 0}
    return json.loads(encode(view), object_hook=lambda fields: fields | running)


def judge(code, log, players):
    entries = [*map(GAMES.decode_entry, log)]
    tables = [
        *accumulate(entries[1:], Table.fold, initial=Table.from_log(entries[:1], GAMES.drivers))
    ]
    applied = Counter(entry.command for entry in entries if entry.command)
    # A token that has lost its seat is a stranger, whose resends nobody knows.
    unseated = {key for table in tables for key in table.room.former_keys}
    moved = [p for p in players if token_key(token_of(p.name)) in unseated]
    forgotten = {each for p in moved for each in p.commands if p.sendings[each] > 1}
    assert {applied[each] for each in applied.keys() - forgotten} <= {1}, "a command applied twice"
    judge_seats(entries, tables)
    for player in (player for player in players if player.code == code):
        assert player.table.table == tables[-1], "the server differs from its log"
        assert player.seq == len(log), "a phone has fallen behind"
        for seq, member, room, play in player.seen:
            table = tables[seq - 1]
            views = room_view(table), play_view(table, table.at, viewpoint(table, member))
            assert timeless((room, play)) == timeless(views), "a phone saw what is not in the log"
        assert player.answers.keys() == player.commands.keys(), "a command got no answer"
        for command_id, answers in player.answers.items():
            assert "server-fault" not in [answer.get("reason") for answer in answers]
            if command_id not in forgotten:
                judge_answers(player, command_id, answers, command_id in applied)


def judge_seats(entries, tables):
    for before, entry, after in zip(tables, entries[1:], tables[1:], strict=False):
        keys = [member.key for member in after.room.members if member.key]
        assert len(keys) == len(set(keys)), "a token holds two seats"
        assert after.room.member(after.room.host), "the table has no host"
        if isinstance(entry.event, SeatHandedOver):
            assert before.room.member(entry.by).key != entry.event.key, "the asker agreed"
        if isinstance(entry.event, SandRanOut):
            assert not before.missing_players(), "a round was lost while a player was away"
        if (sand := getattr(after.running_play, "hourglass", None)) is not None:
            assert sand.sand_left(after.play_time(entry.at)) <= sand.capacity


def judge_answers(player, command_id, answers, has_applied):
    command = player.commands[command_id]
    if command["type"] in ("join", "ask-for-seat") or command.get("agree") is False:
        return  # Not logged under its id: a second one changes nothing anyway.
    done = [answer["type"] == "done" for answer in answers]
    assert done == sorted(done), f"done, and then refused: {command}, {answers}"
    if any(done):
        assert has_applied, "a confirmed command is lost"
    elif player.sendings[command_id] == 1:
        assert not has_applied, "a refused command applied"
