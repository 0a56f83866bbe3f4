"""What people do at a simulated class and party, and what has to hold at the end."""

import asyncio
import json
from collections import Counter
from functools import reduce
from itertools import accumulate

from msgspec import structs

from ringtable.games import GAMES
from ringtable.gatherings import seating
from ringtable.gatherings.board import board_view
from ringtable.gatherings.gathering import Gathering
from ringtable.gatherings.protocol import NewGathering
from ringtable.gatherings.views import device_view, gathering_view
from ringtable.live.gathering.live_gathering import TICK_MS
from ringtable.live.live_log import IDLE_MS
from ringtable.tables.protocol import encode
from ringtable.tables.table import Table
from tests.live.simulation.members import Member
from tests.support.sockets import token_of
from tests.support.tables import settle

GATHERINGS = [
    ("class", "Teacher Ada Bo Cy Di Ed", ("Ada", "Bo", "Cy")),
    ("party", "Host Fay Gil Hal", ()),
]
DEEDS = {"act": 20, "deliver": 35, "read": 25, "resend": 3}
MISHAPS = {"drop": 0.5, "close_dead_lines": 2, "miss_a_ping": 0.3, "look_away_or_back": 1}


def end_deadline_checks(members):
    for rider in (member.rider for member in members if member.rider and member.rider.table):
        if deadline_check := rider.table._faults.deadline_check:
            deadline_check.give_up()


async def open_gatherings(registry, logs, rng):
    members = []
    for kind, names, roster in GATHERINGS:
        leader = names.split()[0]
        code = await registry.create(NewGathering(kind, leader, token_of(leader), roster))
        members += [Member(name, code, rng) for name in names.split()]
        people = folded(logs[code]).people
        members[-1].cards = {person.id: person.card for person in people.values() if person.id}
    return members


async def carry_on(registry, clock, members, rng):
    deeds = DEEDS | MISHAPS
    async with asyncio.TaskGroup() as connecting:
        for _ in range(rng.randrange(1500, 4000)):
            member = rng.choice(members)
            doer = member.rider if member.rider and rng.random() < 0.6 else member
            getattr(doer, rng.choices(list(deeds), list(deeds.values()))[0])()
            if not doer.connection and rng.random() < 0.3:
                connecting.create_task(member.connect(registry))
            if rng.random() < 0.1:
                clock.advance(rng.choices([50, 700, 4000, IDLE_MS], [100, 200, 10, 0.3])[0])
            if rng.random() < 0.02:
                end_deadline_checks(members)
            if rng.random() < 0.7:
                await asyncio.sleep(0)


async def calm_down(registry, clock, members):
    for pause in (0, TICK_MS, 0, TICK_MS, 0, 0):
        clock.advance(pause)
        for member in members:
            await member.connect(registry)
            for phone in filter(None, (member, member.rider)):
                phone.close_dead_lines()
                while phone.on_the_way:
                    phone.deliver()
        for _ in range(20):
            await settle()
            end_deadline_checks(members)
        for member in members:
            member.read()


def folded(log):
    first, *rest = map(GAMES.decode_gathering_entry, log)
    return reduce(Gathering.fold, rest, Gathering.opened(first))


def as_json(value):
    return json.loads(encode(value))


def judge(code, logs, members):
    stored, situation = folded(logs[code]), members[0].table.situation()
    assert not stored.unerased, "a removed member is still in the log"
    kept = as_json(situation.gathering) | {"unerased": []}
    assert kept == as_json(stored), "the server differs from its log"
    judge_tables(code, stored, logs)
    entries = map(GAMES.decode_gathering_entry, logs[code])
    applied = Counter(entry.command for entry in entries if entry.command)
    assert set(applied.values()) == {1}, "a command applied twice"
    for member in members:
        device, parts = member.connection.device, member.parts
        assert parts["gathering"] == as_json(gathering_view(situation)), "a phone has fallen behind"
        assert parts["device"] == as_json(device_view(situation, device))
        is_teacher = member.name == "Teacher"
        assert parts["board"] == (as_json(board_view(situation, None)) if is_teacher else None)
        assert member.answers.keys() == member.commands.keys(), "a command got no answer"
        for command_id, answers in member.answers.items():
            judge_answers(member, command_id, answers, command_id in applied)


def judge_tables(code, gathering, logs):
    wanted = {f"{code}{number}": plan for number, plan in gathering.open_tables.items()}
    assert {other for other in logs if other.startswith(code)} == {code, *wanted}
    for table_code, plan in wanted.items():
        first, *rest = map(GAMES.decode_entry, logs[table_code])
        states = [*accumulate(rest, Table.fold, initial=Table.from_log([first], GAMES.drivers))]
        table = states[-1]
        assert [*seating.corrections(gathering, plan, table)] == [], "a table has not followed"
        # A stand-in may come or go between the game's end and the gathering's hearing of it.
        results = [result_at(state) for state in states if state.play and state.play.is_over]
        assert gathering.current.results.get(plan.number) in (results or [None]), "a result is lost"


def result_at(table):
    stand_ins = tuple(m.id for m in table.room.members if table.room.member(m.controller).stand_in)
    return structs.replace(table.play.summary(), stand_ins=stand_ins)


def judge_answers(member, command_id, answers, has_applied):
    command = member.commands[command_id]
    assert "server-fault" not in [answer.get("reason") for answer in answers]
    done = [answer["type"] != "refused" for answer in answers]
    may_change_nothing = (
        "answer",
        "play-again",
        "join",
        "pick-name",
        "show-card",
        "sign-out",
        "end",
    )
    if command["type"] not in may_change_nothing:
        assert done == sorted(done), f"done, and then refused: {command}, {answers}"
        assert has_applied or not any(done), "a confirmed command is lost"
    if member.sendings[command_id] == 1:
        assert any(done) or not has_applied, "a refused command applied"
