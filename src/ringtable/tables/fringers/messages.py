"""The options, commands and events of Fringers."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ringtable.fringers import CardColour, Level
from ringtable.fringers.bots import HintReason
from ringtable.fringers.deals import MAX_PLAYERS
from ringtable.fringers.hourglass import MAX_TIME_RINGS
from ringtable.tables.base import Command, Event, PublicEvent

Seat = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
Finger = Annotated[int, Meta(ge=1, le=5)]
RingLetter = Annotated[str, Meta(pattern=r"^[RYTPK*]$", max_length=1)]


class FringersOptions(Struct, frozen=True, tag_field="game", tag="fringers"):
    level: Level = Level.EASY
    colour: CardColour = CardColour.GREEN
    bling: bool = False
    time_rings: Annotated[int, Meta(ge=1, le=MAX_TIME_RINGS)] | None = None
    hourglass_minder: Literal["people", "bot"] = "people"
    hints: bool = True


class FringersOpening(Struct, frozen=True, tag_field="game", tag="fringers"):
    """The deal itself, in the notation, so that the log outlives any change to the dealer."""

    level: Level
    hands: tuple[str, ...]
    cards: tuple[str, ...]
    time_rings: int
    sand_ms: int


class FringersRefusal(StrEnum):
    NOT_REVEALED = "not-revealed"
    RING_CHANGED = "ring-changed"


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


FringersCommand: TypeAlias = PassRing | RingToTimer | TurnHourglass
FringersEvent: TypeAlias = (
    CardsRevealed | RingPassed | RingOnTimer | HourglassTurned | SandRanOut | ParFound
)
