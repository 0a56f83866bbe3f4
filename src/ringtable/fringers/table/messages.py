"""The commands and events of Fringers."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from ringtable.fringers.bots import HintReason
from ringtable.fringers.deals import MAX_PLAYERS
from ringtable.tables.messages import Command, Event, GameHint, PublicEvent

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


class SeatCommand(Command, frozen=True, kw_only=True):
    seat: Seat | None = None
    """Which of the seats on the sender's device it is for. By default the first."""


class PassRing(SeatCommand, tag="pass-ring", frozen=True):
    """Names the ring that the player saw, so that one which has just landed is not sent on."""

    finger: Finger
    ring: RingLetter
    receiver: Seat
    target: Finger


class RingToTimer(SeatCommand, tag="ring-to-timer", frozen=True):
    finger: Finger


class TurnHourglass(SeatCommand, tag="turn-hourglass", frozen=True):
    """Names the spare rings that the player saw, so that a late command cannot turn it again."""

    spare_rings: int


class CallRing(SeatCommand, tag="call-ring", frozen=True):
    """Ask the right neighbour for a ring on one's own finger. None withdraws that finger's call."""

    finger: Finger
    ring: RingLetter | None


class PassCallOn(SeatCommand, tag="pass-call-on", frozen=True):
    caller: Seat
    finger: Finger


class Cheer(SeatCommand, tag="cheer", frozen=True):
    cheer: CheerKind


class PointAtPass(SeatCommand, tag="point-at-pass", frozen=True):
    """Whoever has finished shows a player a pass to make."""

    giver: Seat
    finger: Finger
    ring: RingLetter
    receiver: Seat
    target: Finger


class CardsRevealed(PublicEvent, tag="cards-revealed", frozen=True):
    pass


class RingPassed(PublicEvent, tag="ring-passed", frozen=True):
    giver: int
    finger: int
    ring: str
    receiver: int
    target: int


class RingOnTimer(PublicEvent, tag="ring-on-timer", frozen=True):
    giver: int
    finger: int


class HourglassTurned(PublicEvent, tag="hourglass-turned", frozen=True, omit_defaults=True):
    seat: int
    shared: bool = False
    """On a device that several share, so that it may have been any of them."""


class SandRanOut(PublicEvent, tag="sand-ran-out", frozen=True):
    pass


class SandGivenBack(PublicEvent, tag="sand-given-back", frozen=True):
    ms: int
    """The length of the outage that has just ended. Overlapping outages count once."""


class RingCalled(PublicEvent, tag="ring-called", frozen=True):
    seat: int
    finger: int
    ring: str | None


class CallPassedOn(PublicEvent, tag="call-passed-on", frozen=True):
    seat: int
    caller: int
    finger: int


class Cheered(PublicEvent, tag="cheered", frozen=True):
    seat: int
    cheer: CheerKind


class WatcherCheered(PublicEvent, tag="watcher-cheered", frozen=True):
    member: int
    cheer: CheerKind


class PassPointed(PublicEvent, tag="pass-pointed", frozen=True):
    seat: int
    giver: int
    finger: int
    ring: str
    receiver: int
    target: int


class DealRehearsed(Event, tag="deal-rehearsed", frozen=True):
    """How long casual players take over the deal: see `tension.Rehearsal`."""

    ms: int
    spread: float


class SandFitted(Event, tag="sand-fitted", frozen=True):
    time_rings: int
    sand_ms: int


class ParFound(Event, tag="par-found", frozen=True):
    moves: int
    lower_bound: int


class FringersHint(GameHint, tag="fringers", frozen=True):
    giver: int
    finger: int
    ring: str
    receiver: int | None
    """None, like `target`, for the move to the timer."""
    target: int | None
    reason: HintReason


CallOrCheer: TypeAlias = CallRing | PassCallOn | Cheer
FringersCommand: TypeAlias = PassRing | RingToTimer | TurnHourglass | PointAtPass | CallOrCheer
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
    | WatcherCheered
    | PassPointed
    | DealRehearsed
    | SandFitted
    | ParFound
)
