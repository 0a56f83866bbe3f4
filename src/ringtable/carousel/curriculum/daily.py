"""The ride of the day: say how few passes win the gold and show it, with the star hidden.

A day must keep its ride on every machine and in every release. So the order of the candidates
comes from SHA-256 and not from `random`, and the solver is only asked whether a win is forced.

There are no duels: on these sizes, whoever can beat a perfect rival does so by passing at every
turn after the first, which takes no arithmetic.
"""

from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from ringtable.carousel.curriculum.puzzles import Task, passes_short
from ringtable.carousel.curriculum.stages import needs_thought
from ringtable.carousel.setup import MissedClaim, Setup

DAILY_TASK = Task.FEWEST


class _Grade(NamedTuple):
    positions: int
    rings: range
    passes: range


# Ten positions are left out, since the last digit of the rings would be the remainder.
_WEEK = (
    _Grade(5, range(16, 35), range(1, 5)),
    _Grade(6, range(20, 42), range(1, 6)),
    _Grade(7, range(29, 52), range(1, 7)),
    _Grade(8, range(35, 64), range(1, 7)),
    _Grade(9, range(46, 76), range(2, 8)),
    _Grade(11, range(58, 92), range(2, 8)),
    _Grade(12, range(70, 108), range(2, 8)),
)
_WEEKS_APART = 4
"""So many weeks in a row share out the numbers of rings, so that no ride comes again soon."""


def daily_ride(day: date) -> Setup:
    grade = _WEEK[day.weekday()]
    # The answer is drawn first, so that no number is a much better guess than another.
    (passes,) = _shuffled(day, product(grade.passes))[0]
    sizes = grade.rings[day.toordinal() // len(_WEEK) % _WEEKS_APART :: _WEEKS_APART]
    rides = (
        Setup(grade.positions, rings, (seat,), missed_claim=MissedClaim.AUTOMATIC)
        for rings, seat in _shuffled(day, product(sizes, range(1, grade.positions + 1)))
    )
    return next(ride for ride in rides if passes_short(ride) == passes and needs_thought(ride))


def _shuffled(day: date, items: Iterable[tuple[int, ...]]) -> list[tuple[int, ...]]:
    def key(numbers: tuple[int, ...]) -> bytes:
        return sha256(" ".join(map(str, (day, *numbers))).encode()).digest()

    return sorted(items, key=key)
