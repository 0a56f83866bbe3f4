"""The puzzle of the day: three hands with a proved par, harder from Monday to Sunday.

A day must keep its puzzle on every machine. Python promises the same numbers only from
`Random.random()`, so this module has its own dealer, which uses nothing else.
"""

from collections.abc import Iterable
from datetime import date
from random import Random
from typing import NamedTuple, TypeVar

from ringtable.fringers.cards import CardColour, Level
from ringtable.fringers.deals import Deal
from ringtable.fringers.deck import cards_of
from ringtable.fringers.moves import Pass
from ringtable.fringers.rings import COLOURS, FINGERS, Hand
from ringtable.fringers.round import Round
from ringtable.fringers.solver.proof import shortest_win

_T = TypeVar("_T")
_HANDS = 3
_HANDFULS = ((5, 5, 5), (4, 5, 6))
_MIN_FINGERS_USED = 3
_PROOF_NODES = 1_000


class _Grade(NamedTuple):
    level: Level
    colour: CardColour
    pars: range


_WEEK = (
    _Grade(Level.EASY, CardColour.GREEN, range(13, 15)),
    _Grade(Level.EASY, CardColour.YELLOW, range(15, 17)),
    _Grade(Level.MEDIUM, CardColour.YELLOW, range(17, 19)),
    _Grade(Level.MEDIUM, CardColour.RED, range(19, 21)),
    _Grade(Level.DIFFICULT, CardColour.GREEN, range(21, 23)),
    _Grade(Level.DIFFICULT, CardColour.YELLOW, range(23, 25)),
    _Grade(Level.DIFFICULT, CardColour.RED, range(25, 27)),
)


class DailyPuzzle(NamedTuple):
    deal: Deal
    solution: tuple[Pass, ...]
    """No win is shorter."""


def daily_puzzle(day: date) -> DailyPuzzle:
    grade, rng = _WEEK[day.weekday()], Random(day.toordinal())
    while True:
        dealt = _deal(grade, rng)
        if solution := shortest_win(Round.start(dealt), grade.pars, _PROOF_NODES):
            return DailyPuzzle(dealt, solution)


def _deal(grade: _Grade, rng: Random) -> Deal:
    bag = _shuffled(COLOURS * _HANDS, rng)
    handfuls = _shuffled(_shuffled(_HANDFULS, rng)[0], rng)
    hands = tuple(_put_on([bag.pop() for _ in range(handful)], rng) for handful in handfuls)
    cards = _shuffled(cards_of(grade.colour), rng)
    return Deal(grade.level, hands, tuple(cards[: 1 if grade.level == Level.EASY else _HANDS]))


def _put_on(rings: list[str], rng: Random) -> Hand:
    while True:
        places = [(FINGERS[int(rng.random() * len(FINGERS))], ring) for ring in rings]
        if len(dict(places)) >= _MIN_FINGERS_USED:
            return tuple("".join(ring for at, ring in places if at == finger) for finger in FINGERS)


def _shuffled(items: Iterable[_T], rng: Random) -> list[_T]:
    return sorted(items, key=lambda _: rng.random())
