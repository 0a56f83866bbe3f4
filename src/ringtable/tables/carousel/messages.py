"""The options, commands, events and view of the Ring Game."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ringtable.carousel import Claim, MissedClaim, Verdict
from ringtable.carousel.hints import HintReason
from ringtable.carousel.setup import MAX_POSITIONS, MIN_POSITIONS
from ringtable.tables.base import Command, PublicEvent

MAX_RINGS = 200
MAX_ROTATIONS = 200

Position = Annotated[int, Meta(ge=1, le=MAX_POSITIONS)]


class CarouselOptions(Struct, frozen=True, tag_field="game", tag="carousel"):
    positions: Annotated[int, Meta(ge=MIN_POSITIONS, le=MAX_POSITIONS)] = 5
    rings: Annotated[int, Meta(ge=1, le=MAX_RINGS)] = 18
    places: tuple[Position, Position] | None = None
    """A position for the first seat and one for the second; None for the card draw."""
    sportsmanship: bool = True
    missed_claim: MissedClaim = MissedClaim.HALF
    allow_adjacent: bool = False
    rotations: Annotated[int, Meta(ge=1, le=MAX_ROTATIONS)] | None = None
    marker: bool = True
    hints: bool = True


class CarouselOpening(Struct, frozen=True, tag_field="game", tag="carousel"):
    places: tuple[int, ...]


class CarouselRefusal(StrEnum):
    NOT_YOUR_TURN = "not-your-turn"
    NOT_ENDLESS = "not-endless"
    ADJACENT = "adjacent"


class TakeRing(Command, frozen=True):
    """Names the turn, so that a double tap on a shared phone does not move for the rival."""

    turn: int


class PassSilver(Command, frozen=True):
    turn: int


class MakeClaim(Command, frozen=True):
    turn: int


class RideOn(Command, frozen=True):
    turn: int


class EndRide(Command, frozen=True):
    pass


class RiderMoved(PublicEvent, frozen=True):
    position: int
    took: bool


class Claimed(PublicEvent, frozen=True):
    position: int
    verdict: Verdict


class RodeOn(PublicEvent, frozen=True):
    pass


class RideEnded(PublicEvent, frozen=True):
    pass


class HintPlan(Struct, frozen=True):
    """Where the gold is heading after the move, and how many passes short of the player."""

    winning_position: int
    passes_short: int


class CarouselHint(Struct, frozen=True, tag_field="game", tag="carousel"):
    turn: int
    move: Literal["take", "pass", "claim", "ride-on"]
    reason: HintReason | None
    """None for a claim, whose reason is the count."""
    plan: HintPlan


class TallyLine(Struct, frozen=True):
    member: int | None
    """None stands for all the Takers."""
    gold: float


class CarouselView(Struct, frozen=True, tag_field="game", tag="carousel"):
    places: tuple[int, ...]
    rings_held: tuple[int, ...]
    turn: int
    position: int
    rotation: int
    rotations: int | None
    rings_remaining: int
    winning_position: int | None
    last_move: RiderMoved | None
    may_take: bool
    may_pass: bool
    claimant: int | None
    awaiting_claim: bool
    may_end: bool
    claims: tuple[Claim, ...]
    over: bool
    winner: int | None
    prize: float
    tally: tuple[TallyLine, ...]


CarouselCommand: TypeAlias = TakeRing | PassSilver | MakeClaim | RideOn | EndRide
CarouselEvent: TypeAlias = RiderMoved | Claimed | RodeOn | RideEnded
