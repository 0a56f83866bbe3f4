"""The commands and events of Fringers."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ringtable.fringers.bots import HintReason
from ringtable.fringers.deals import MAX_PLAYERS
from ringtable.tables.base import Command, Event, PublicEvent

Seat = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
Finger = Annotated[int, Meta(ge=1, le=5)]
RingLetter = Annotated[str, Meta(pattern=r"^[RYTPK*]$", max_length=1)]
CheerKind: TypeAlias = Literal["bravo", "go", "hurry"]


class FringersRefusal(StrEnum):
    NOT_REVEALED = "not-revealed"
    RING_CHANGED = "ring-changed"
    NO_TIMER = "no-timer"
    NO_CALL = "no-call"
    STILL_PLAYING = "still-playing"
    OTHER_TABLE_SIZE = "other-table-size"


class PassRing(Command, frozen=True):
    """Names the ring that the player saw, so that one which has just landed is not sent on."""

    finger: Finger
    ring: RingLetter
    receiver: Seat
    target: Finger


class RingToTimer(Command, frozen=True):
    finger: Finger


class TurnHourglass(Command, frozen=True):
    """Names the run that the player saw, so that a late turn does not throw the next one away."""

    spare_rings: int


class CallRing(Command, frozen=True):
    """Ask the right neighbour for a ring on one's own finger. None withdraws that finger's call."""

    finger: Finger
    ring: RingLetter | None


class PassCallOn(Command, frozen=True):
    caller: Seat
    finger: Finger


class Cheer(Command, frozen=True):
    cheer: CheerKind


class CardsRevealed(PublicEvent, frozen=True):
    pass


class RingPassed(PublicEvent, frozen=True):
    giver: int
    finger: int
    ring: str
    receiver: int
    target: int


class RingOnTimer(PublicEvent, frozen=True):
    giver: int
    finger: int


class HourglassTurned(PublicEvent, frozen=True):
    seat: int


class SandRanOut(PublicEvent, frozen=True):
    pass


class SandGivenBack(PublicEvent, frozen=True):
    ms: int
    """The round's clock ran for so long, up to now, in a fault. None of it is given back twice."""


class RingCalled(PublicEvent, frozen=True):
    seat: int
    finger: int
    ring: str | None


class CallPassedOn(PublicEvent, frozen=True):
    seat: int
    caller: int
    finger: int


class Cheered(PublicEvent, frozen=True):
    seat: int
    cheer: CheerKind


class SandFitted(Event, frozen=True):
    time_rings: int
    sand_ms: int


class ParFound(Event, frozen=True):
    moves: int
    lower_bound: int


class FringersHint(Struct, frozen=True, tag_field="game", tag="fringers"):
    giver: int
    finger: int
    ring: str
    receiver: int | None
    """None, like `target`, for the move to the timer."""
    target: int | None
    reason: HintReason


TalkCommand: TypeAlias = CallRing | PassCallOn | Cheer
FringersCommand: TypeAlias = PassRing | RingToTimer | TurnHourglass | TalkCommand
FringersEvent: TypeAlias = (
    CardsRevealed
    | RingPassed
    | RingOnTimer
    | HourglassTurned
    | SandRanOut
    | SandGivenBack
    | RingCalled
    | CallPassedOn
    | Cheered
    | SandFitted
    | ParFound
)
