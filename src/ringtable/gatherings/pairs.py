"""Pairing a class."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from ringtable.core.refusals import Refusal, require
from ringtable.gatherings.events import PlannedSeat, TablePlanned
from ringtable.gatherings.situation import Situation
from ringtable.tables.messages import GameOptions

WAIT_FOR_PARTNER_MS = 10_000
"""After that, a child who came late gets a bot."""
_SHUFFLES = 10

_Pair: TypeAlias = tuple[int, int | None]


def pair_everybody(situation: Situation, rng: Random) -> Iterator[TablePlanned]:
    """All begin with the same game, so that the class can talk about it."""
    here = [m.id for m in situation.gathering.members if situation.attendance.is_here(m.id)]
    return _plan(situation, _pairs(situation, here, rng), rng)


def pair_latecomers(situation: Situation, rng: Random) -> Iterator[TablePlanned]:
    gathering, attendance = situation.gathering, situation.attendance
    here = (member.id for member in gathering.members if attendance.is_here(member.id))
    waiting = [member for member in here if not gathering.table_of(member)]
    pairs = [
        (first, second)
        for first, second in _pairs(situation, waiting, rng)
        if second or attendance.idle_ms(first, situation.now) >= WAIT_FOR_PARTNER_MS
    ]
    return _plan(situation, pairs, rng)


def next_game(situation: Situation, device: str, code: str, rng: Random) -> Iterator[TablePlanned]:
    """A pair swaps places, and then gets a new game. A bot replaces a partner who has gone."""
    gathering, classwork = situation.gathering, situation.classwork
    require(members := gathering.on_device(device), Refusal.NOT_A_MEMBER)
    tables = (gathering.table_of(member.id) for member in members)
    table = next((t for t in tables if t and situation.table_code(t.number) == code), None)
    if table is None:
        return  # The partner has tapped first.
    require(table.number in gathering.activities[-1].results, Refusal.IN_PLAY)
    require(not gathering.paused, Refusal.PAUSED)
    on_device = {member.id for member in members}
    here = [m for m in table.members if m in on_device or situation.attendance.is_here(m)]
    swaps = not table.is_swap and len(here) == len(table.members)
    options = classwork.swap_places(table.options, rng) if swaps else classwork.draw_duel(rng)
    pair = here[0], here[1] if len(here) > 1 else None
    yield _table(situation, 1, pair, options, rng, is_swap=swaps)


def join_devices(situation: Situation, rng: Random) -> Iterator[TablePlanned]:
    """When one of a pair has moved to the other's device, their game starts again there."""
    gathering, devices = situation.gathering, situation.attendance.devices
    moved = (
        table
        for number, table in gathering.open_tables.items()
        if number not in gathering.activities[-1].results and not table.seats[1].shares_device
        if len(table.members) == 2
        and devices.get(table.members[0], "") == devices.get(table.members[1])
    )
    for place, table in enumerate(moved, 1):
        pair = table.members[0], table.members[1]
        yield _table(situation, place, pair, table.options, rng, is_swap=table.is_swap)


def _pairs(situation: Situation, children: Sequence[int], rng: Random) -> list[_Pair]:
    """Two on one device stay together. The others get new partners, as far as can be found."""
    by_device: dict[str, list[int]] = {}
    for child in children:
        by_device.setdefault(situation.attendance.devices[child], []).append(child)
    together: list[_Pair] = [(both[0], both[1]) for both in by_device.values() if len(both) > 1]
    alone = [group[0] for group in by_device.values() if len(group) == 1]
    if not alone:
        return together
    met = Counter(
        frozenset(seat.member for seat in table.seats)
        for activity in situation.gathering.activities
        for table in activity.tables
    )
    tries = (_pair_off(rng.sample(alone, len(alone)), met) for _ in range(_SHUFFLES))
    return together + min(tries, key=lambda pairs: sum(met[frozenset(pair)] for pair in pairs))


def _pair_off(children: list[int], met: Counter[frozenset[int | None]]) -> list[_Pair]:
    def take_partner(of: int | None) -> int:
        times = [met[frozenset((of, child))] for child in children]
        return children.pop(times.index(min(times)))

    with_bot: list[_Pair] = [(take_partner(None), None)] if len(children) % 2 else []
    pairs: list[_Pair] = []
    while children:
        first = children.pop()
        pairs.append((first, take_partner(first)))
    return pairs + with_bot


def _plan(situation: Situation, pairs: Iterable[_Pair], rng: Random) -> Iterator[TablePlanned]:
    options = None
    for place, pair in enumerate(pairs, 1):
        options = options or situation.classwork.draw_duel(rng)
        yield _table(situation, place, pair, options, rng, is_swap=False)


def _table(
    situation: Situation,
    place: int,
    pair: _Pair,
    options: GameOptions,
    rng: Random,
    *,
    is_swap: bool,
) -> TablePlanned:
    first, second = pair
    options = situation.classwork.apply_class_options(options, situation.gathering.options)
    devices = situation.attendance.devices
    shares = second in devices and devices[second] == devices.get(first)
    return TablePlanned(
        situation.gathering.tables_planned + place,
        (PlannedSeat(first), PlannedSeat(second, shares_device=shares)),
        options,
        situation.game.driver.draw_opening(options, len(pair), None, rng),
        is_swap=is_swap,
    )
