"""Puzzles for one player, and how the solver marks an answer."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from ringtable.carousel.analysis import passes_to
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import Setup
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.solver.sequences import count_winning_sequences, winning_sequences

REMEMBERED = 2_048
"""Results of each function that marks, since a whole class sends much the same answers at once."""


class Task(StrEnum):
    PREDICT = "predict"
    WIN = "win"
    FEWEST = "fewest"
    EVERY = "every"
    POSSIBLE = "possible"
    """Win, or say that it can't be done."""
    DUEL = "duel"


class Mark(StrEnum):
    RIGHT = "right"
    WRONG_POSITION = "wrong-position"
    LOST = "lost"
    NOT_FEWEST = "not-fewest"
    MISCOUNTED = "miscounted"
    """Won with the fewest passes, after promising another number."""
    NEW_WAY = "new-way"
    SAME_WAY = "same-way"
    MORE_WAYS = "more-ways"


@dataclass(frozen=True, slots=True)
class Answer:
    number: int | None = None
    """The position predicted, or the passes promised."""
    rides: tuple[str, ...] = ()
    """The choices of each ride so far. The last one is being marked."""
    no_more: bool = False
    """Says that there is no other way to win: with none found, that it can't be done."""


def ways_to_win(setup: Setup) -> list[str]:
    """The first player's winning sequences. Only for small rides: there can be very many."""
    return list(winning_sequences(Solver(setup), Ride.start(setup), setup.players[0]))


@lru_cache(REMEMBERED)
def count_ways(setup: Setup) -> int:
    return count_winning_sequences(Solver(setup), Ride.start(setup), setup.players[0])


def passes_short(setup: Setup) -> int:
    """How many passes bring the winning position to the first player. No win has fewer."""
    return passes_to(Ride.start(setup), setup.players[0])


@lru_cache(REMEMBERED)
def play_to_end(setup: Setup, choices: str) -> Ride:
    """The end of the ride, if everybody takes once the choices have run out."""
    ride = Ride.start(setup).play(choices)
    while not ride.is_over:
        ride = ride.apply(Move.TAKE)
    return ride


def wins(setup: Setup, choices: str) -> bool:
    return play_to_end(setup, choices).winner == setup.players[0]


def ways_found(setup: Setup, rides: tuple[str, ...]) -> tuple[str, ...]:
    """The different wins among the rides, in the order in which they were found."""
    return tuple(choices for choices in dict.fromkeys(rides) if wins(setup, choices))


def mark(task: Task, setup: Setup, answer: Answer) -> Mark:
    if task is Task.PREDICT:
        return Mark.RIGHT if answer.number == play_to_end(setup, "").winner else Mark.WRONG_POSITION
    if answer.no_more:
        complete = len(ways_found(setup, answer.rides)) == count_ways(setup)
        return Mark.RIGHT if complete else Mark.MORE_WAYS
    if not answer.rides or not wins(setup, answer.rides[-1]):
        return Mark.LOST
    *earlier, last = answer.rides
    if task is Task.EVERY:
        return Mark.SAME_WAY if last in earlier else Mark.NEW_WAY
    if task is Task.FEWEST and last.count(Move.PASS) > passes_short(setup):
        return Mark.NOT_FEWEST
    if task is Task.FEWEST and answer.number != last.count(Move.PASS):
        return Mark.MISCOUNTED
    return Mark.RIGHT


def costs_a_star(setup: Setup, given: Mark) -> bool:
    """Losing a ride that cannot be won costs nothing."""
    if given is Mark.LOST:
        return count_ways(setup) > 0
    return given not in (Mark.RIGHT, Mark.NEW_WAY, Mark.SAME_WAY)
