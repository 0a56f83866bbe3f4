"""Reviewing a ride: the turns at which each Real Player lost a forced win, and why."""

from enum import StrEnum
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ringtable.carousel import Move, Ride
from ringtable.carousel.analysis import PlayerAnalysis, analyse, can_force, has_choice
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.studies.timeline import WrittenRide, play_choices

MAX_MISTAKES = 8
"""Only the last ones are listed, as a long ride can have very many."""


class RiderResult(StrEnum):
    FLAWLESS = "flawless"
    LET_IN = "let-in"
    """Won, but only after a mistake of the rival's."""
    SLIPPED = "slipped"
    NEVER = "never"
    STILL_OPEN = "still-open"


class RideMistake(Struct, frozen=True):
    """A turn before which the player could force the gold, and after which they could not."""

    chosen: int
    """How many of the choices came before it."""
    rotation: int
    rings: int
    took: bool
    missed_claim: bool
    """The move was right, but the claim that it earned was not made."""
    after_take: PlayerAnalysis
    after_pass: PlayerAnalysis


class RiderReview(Struct, frozen=True):
    position: int
    story: RiderResult
    start: PlayerAnalysis
    slips: tuple[RideMistake, ...]


class RideReview(Struct, frozen=True):
    choices: str
    over: bool
    winner: int | None
    riders: tuple[RiderReview, ...]
    """In the set-up's order."""


def review_ride(written: WrittenRide) -> RideReview:
    rides, choices = play_choices(replace(written, missed_claims=True))
    last = rides[-1]
    solver = Solver(last.setup)
    riders = tuple(_review(solver, rides, player) for player in last.setup.players)
    return RideReview(choices, last.is_over, last.winner, riders)


def _review(solver: Solver, rides: list[Ride], player: int) -> RiderReview:
    turns = [(before, after) for before, after in pairwise(rides) if has_choice(before)]
    lost_at = [
        (chosen, before, after)
        for chosen, (before, after) in enumerate(turns)
        if can_force(solver, before, player) and not can_force(solver, after, player)
    ]
    mistakes = tuple(_mistake(solver, *turn) for turn in lost_at[-MAX_MISTAKES:])
    start = analyse(solver, rides[0], player)
    if rides[-1].winner == player:
        result = RiderResult.LET_IN if mistakes or start.obstacle else RiderResult.FLAWLESS
    elif can_force(solver, rides[-1], player):
        result = RiderResult.STILL_OPEN
    else:
        result = RiderResult.SLIPPED if mistakes else RiderResult.NEVER
    return RiderReview(player, result, start, mistakes)


def _mistake(solver: Solver, chosen: int, before: Ride, after: Ride) -> RideMistake:
    took = after.rings_remaining < before.rings_remaining
    after_take, after_pass = (
        analyse(solver, before.apply(move), before.position) for move in (Move.TAKE, Move.PASS)
    )
    missed_claim = (after_take if took else after_pass).obstacle is None
    return RideMistake(
        chosen, before.rotation, before.rings_remaining, took, missed_claim, after_take, after_pass
    )
