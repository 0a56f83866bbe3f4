"""Explaining a ride to one player: who is due to get the gold, and what stops them winning."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.solver.state import SearchState


class Obstacle(StrEnum):
    RIDE_ENDS = "ride-ends"
    TOO_FEW_TURNS = "too-few-turns"
    RIVAL = "rival"


@dataclass(frozen=True, slots=True)
class GoldCount:
    """`rings` make so many whole `rotations` and a `remainder`, counted from position `first`."""

    rings: int
    first: int
    rotations: int
    remainder: int
    lands: int
    """Who gets the gold if everybody takes."""


@dataclass(frozen=True, slots=True)
class PlayerAnalysis:
    count: GoldCount
    passes_short: int
    """How many passes would bring the gold round to the player."""
    chances: int
    """How often the player could still pass, if everybody else takes."""
    obstacle: Obstacle | None
    """None if the player can force the gold."""
    outcome: Outcome


def count_gold(ride: Ride) -> GoldCount:
    setup, rings = ride.setup, ride.rings_remaining
    rotations, remainder = divmod(rings, setup.positions)
    first = setup.position_at(ride.turn)
    return GoldCount(rings, first, rotations, remainder, ride.winning_position)


def has_choice(ride: Ride) -> bool:
    """Whether a Real Player is at a silver ring."""
    return not (ride.is_over or ride.takers_turn or ride.rings_remaining == 1)


def passes_to(ride: Ride, player: int) -> int:
    """How many passes bring the winning position to the player."""
    return (player - ride.winning_position) % ride.setup.positions


def can_force(solver: Solver, ride: Ride, player: int) -> bool:
    return solver.real_winner(solver.state_of(ride)) == player


def analyse(solver: Solver, ride: Ride, player: int) -> PlayerAnalysis:
    short = passes_to(ride, player)
    chances = _chances(ride, player)
    if can_force(solver, ride, player):
        obstacle = None
    elif not ride.setup.includes(ride.gold_turn + short):
        obstacle = Obstacle.RIDE_ENDS
    else:
        obstacle = Obstacle.TOO_FEW_TURNS if short > chances else Obstacle.RIVAL
    return PlayerAnalysis(count_gold(ride), short, chances, obstacle, solver.outcome(ride))


def _chances(ride: Ride, player: int) -> int:
    alone = replace(ride.setup, players=(player,))
    state, chances = SearchState(ride.turn, ride.rings_remaining).after_takers(alone), 0
    while state.rings > 1 and alone.includes(state.turn):
        state, chances = state.after(alone, Move.PASS), chances + 1
    return chances
