"""Choosing a worksheet's rides. The solver says which of them make a good exercise.

A seed must give the same rides on every machine, and Python promises the same numbers only from
`Random.random()`, so nothing else is used.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from ringtable.carousel import Move, Ride, Setup
from ringtable.carousel.curriculum.lesson import turns_of
from ringtable.carousel.curriculum.puzzles import passes_short
from ringtable.carousel.seating import are_adjacent
from ringtable.carousel.solution import Solution, solve

ROTATIONS = 8
"""No ride on a worksheet lasts longer, however it is played."""
_WAYS_LISTED = 100


class Kind(StrEnum):
    """From the easiest to the hardest."""

    PREDICT = "predict"
    DIVIDE = "divide"
    PASS = "pass"
    WAY = "way"
    FEWEST = "fewest"
    POSSIBLE = "possible"
    RIVAL = "rival"


@dataclass(frozen=True, slots=True)
class Exercise:
    kind: Kind
    solution: Solution

    @classmethod
    def of(cls, kind: Kind, setup: Setup) -> "Exercise":
        return cls(kind, solve(setup, listed=_WAYS_LISTED))

    @property
    def start(self) -> Ride:
        return self.solution.start

    @property
    def setup(self) -> Setup:
        return self.start.setup

    @property
    def can_be_won(self) -> bool:
        return bool(self.solution.sequence_count)

    @property
    def best_way(self) -> str:
        """A winning sequence with the fewest passes, or nothing if there is none."""
        return min(self.solution.first_sequences, key=lambda way: way.count(Move.PASS), default="")

    @property
    def fewest_passes(self) -> int:
        return self.best_way.count(Move.PASS)

    @property
    def steps_to_player(self) -> int:
        """How many positions the gold must move on to reach the player."""
        return passes_short(self.setup)

    @property
    def chances_to_pass(self) -> int:
        """How many silver rings the player meets if they pass them all, and the others take."""
        return turns_of(self.setup, frozenset(range(1, ROTATIONS + 1))).count(Move.PASS)

    def winning_position_after(self, passes: int) -> int:
        return self.start.play(Move.PASS * passes).winning_position


class _Criteria(NamedTuple):
    positions: range
    rings: range
    fewest_passes: int = 0
    """A ride that is won with fewer passes is too easy."""
    fewest_ways: int = 1
    may_be_lost: bool = False
    players: int = 1


_CRITERIA = {
    Kind.PREDICT: _Criteria(range(4, 6), range(7, 16)),
    Kind.DIVIDE: _Criteria(range(4, 7), range(16, 31)),
    Kind.PASS: _Criteria(range(4, 7), range(14, 25)),
    Kind.WAY: _Criteria(range(4, 6), range(13, 24), fewest_passes=1, fewest_ways=3),
    Kind.FEWEST: _Criteria(range(5, 8), range(19, 33), fewest_passes=2, fewest_ways=2),
    Kind.POSSIBLE: _Criteria(range(6, 9), range(20, 37), fewest_passes=3, may_be_lost=True),
    Kind.RIVAL: _Criteria(range(4, 7), range(10, 19), fewest_passes=1, may_be_lost=True, players=2),
}


def choose_exercises(count: int, seed: int) -> list[Exercise]:
    """All different, spread evenly over the kinds, and within a kind by growing size."""
    rng, kinds = Random(f"worksheet {seed}"), list(Kind)
    shares = Counter(kinds[index * len(kinds) // count] for index in range(count))
    chosen: list[Exercise] = []
    for kind, share in shares.items():
        used = {exercise.setup for exercise in chosen}
        setups = [setup for setup in _setups(_CRITERIA[kind]) if setup not in used]
        setups.sort(key=lambda _: rng.random())
        lost = int(share / 2 + rng.random()) if _CRITERIA[kind].may_be_lost else 0
        found = _first_fitting(share - lost, kind, setups, _is_suitable_win)
        found += _first_fitting(lost, kind, setups, _is_narrowly_lost)
        chosen += sorted(found, key=lambda each: (each.setup.rings, each.setup.positions))
    return chosen


def _setups(criteria: _Criteria) -> Iterator[Setup]:
    for positions in criteria.positions:
        most_rings = ROTATIONS * (positions - criteria.players)
        for players in combinations(range(1, positions + 1), criteria.players):
            if not are_adjacent(players[0], players[-1], positions):
                sizes = (rings for rings in criteria.rings if rings <= most_rings)
                yield from (Setup(positions, rings, players) for rings in sizes)


def _first_fitting(
    count: int, kind: Kind, setups: list[Setup], fits: Callable[[Exercise], bool]
) -> list[Exercise]:
    return list(islice(filter(fits, (Exercise.of(kind, setup) for setup in setups)), count))


def _is_suitable_win(exercise: Exercise) -> bool:
    """The fewest passes are known only if the solver has listed every way to win."""
    criteria, ways = _CRITERIA[exercise.kind], exercise.solution.sequence_count or 0
    return (
        criteria.fewest_ways <= ways <= _WAYS_LISTED
        and exercise.fewest_passes >= criteria.fewest_passes
    )


def _is_narrowly_lost(exercise: Exercise) -> bool:
    """Lost by at most one pass, so that the answer is not obvious."""
    return not exercise.can_be_won and exercise.steps_to_player <= exercise.chances_to_pass + 1
