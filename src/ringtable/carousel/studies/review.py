"""Where each Real Player's win slipped away, and why."""

from enum import StrEnum
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ringtable.carousel import Move, Ride
from ringtable.carousel.outlook import Outlook, can_force, outlook
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.studies.film import Ridden, asks, unroll

MAX_SLIPS = 8
"""The last ones. Two careless players can hand a long ride to and fro many more times."""


class RideStory(StrEnum):
    FLAWLESS = "flawless"
    LET_IN = "let-in"
    """Won, but only after a mistake of the rival's."""
    SLIPPED = "slipped"
    NEVER = "never"
    STILL_OPEN = "still-open"


class RideSlip(Struct, frozen=True):
    """A turn before which the player could force the gold, and after which they could not."""

    chosen: int
    """How many of the choices came before it."""
    rotation: int
    rings: int
    took: bool
    missed_claim: bool
    """The move was right, but the claim that it earned was not made."""
    after_take: Outlook
    after_pass: Outlook


class RiderReview(Struct, frozen=True):
    position: int
    story: RideStory
    start: Outlook
    slips: tuple[RideSlip, ...]


class RideReview(Struct, frozen=True):
    choices: str
    over: bool
    winner: int | None
    riders: tuple[RiderReview, ...]
    """In the set-up's order."""


def review_ride(ridden: Ridden) -> RideReview:
    rides, choices = unroll(replace(ridden, missed_claims=True))
    last = rides[-1]
    solver = Solver(last.setup)
    riders = tuple(_review(solver, rides, player) for player in last.setup.players)
    return RideReview(choices, last.is_over, last.winner, riders)


def _review(solver: Solver, rides: list[Ride], player: int) -> RiderReview:
    turns = [(before, after) for before, after in pairwise(rides) if asks(before)]
    slipped = [
        (chosen, before, after)
        for chosen, (before, after) in enumerate(turns)
        if can_force(solver, before, player) and not can_force(solver, after, player)
    ]
    slips = tuple(_slip(solver, *turn) for turn in slipped[-MAX_SLIPS:])
    start = outlook(solver, rides[0], player)
    if rides[-1].winner == player:
        story = RideStory.LET_IN if slips or start.obstacle else RideStory.FLAWLESS
    elif can_force(solver, rides[-1], player):
        story = RideStory.STILL_OPEN
    else:
        story = RideStory.SLIPPED if slips else RideStory.NEVER
    return RiderReview(player, story, start, slips)


def _slip(solver: Solver, chosen: int, before: Ride, after: Ride) -> RideSlip:
    took = after.rings_remaining < before.rings_remaining
    after_take, after_pass = (
        outlook(solver, before.apply(move), before.position) for move in (Move.TAKE, Move.PASS)
    )
    missed_claim = (after_take if took else after_pass).obstacle is None
    return RideSlip(
        chosen, before.rotation, before.rings_remaining, took, missed_claim, after_take, after_pass
    )
