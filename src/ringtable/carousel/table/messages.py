"""The options, commands, events and view of the Ring Game."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ringtable.carousel import Claim, MissedClaim, Verdict
from ringtable.carousel.analysis import GoldCount
from ringtable.carousel.hints import HintReason
from ringtable.carousel.setup import MAX_POSITIONS, MIN_POSITIONS
from ringtable.tables.messages import (
    Command,
    Event,
    GameHint,
    GameOpening,
    GameOptions,
    GameView,
    PublicEvent,
)

MAX_RINGS = 200
MAX_ROTATIONS = 200
RIDER_LOOKS = 8

Position = Annotated[int, Meta(ge=1, le=MAX_POSITIONS)]
Look = Annotated[int, Meta(ge=0, lt=RIDER_LOOKS)]
Pace: TypeAlias = Literal["step", "slow", "steady", "fast"]


class CarouselOptions(GameOptions, tag="carousel", frozen=True):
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
    pace: Pace = "steady"
    looks: tuple[Look, Look] = (0, 1)
    """The rider of whoever takes each seat, until they choose their own."""
    work_it_out: bool = False
    """Hides the star whatever `marker` says, and halves a win after an invalid claim."""


class CarouselOpening(GameOpening, tag="carousel", frozen=True):
    places: tuple[int, ...]
    deck: tuple[int, ...] = ()
    """In place of `places`: the shuffled cards from which the players draw."""


class CarouselRefusal(StrEnum):
    NOT_YOUR_TURN = "not-your-turn"
    NOT_ENDLESS = "not-endless"
    ADJACENT = "adjacent"
    CARD_GONE = "card-gone"
    NOT_RINGMASTER = "not-ringmaster"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NOTHING_TO_WORK_OUT = "nothing-to-work-out"


class PickCard(Command, tag="pick-card", frozen=True):
    seat: int
    card: int


class TakeRing(Command, tag="take-ring", frozen=True):
    """Names the turn, so that a double tap on a shared phone does not move for the rival."""

    turn: int


class PassSilver(Command, tag="pass-silver", frozen=True):
    turn: int


class MakeClaim(Command, tag="make-claim", frozen=True):
    turn: int


class RideOn(Command, tag="ride-on", frozen=True):
    turn: int


class EndRide(Command, tag="end-ride", frozen=True):
    pass


class NextStep(Command, tag="next-step", frozen=True):
    """Do now what would happen by itself: leave the card draw, or move a Taker."""

    turn: int | None
    """None in the card draw."""


class Undo(Command, tag="undo", frozen=True):
    pass


class SetPace(Command, tag="set-pace", frozen=True):
    pace: Pace


class SetMarker(Command, tag="set-marker", frozen=True):
    shown: bool


class PlaceGuess(Command, tag="place-guess", frozen=True):
    """Put a seat's own marker where its player thinks that the star is."""

    seat: int
    position: Position


class AskStar(Command, tag="ask-star", frozen=True):
    """Show the hidden star to the player who has to decide, until that decision is made."""

    turn: int


class GuessPlaced(Event, tag="guess-placed", frozen=True):
    seat: int
    position: int


class StarAsked(Event, tag="star-asked", frozen=True):
    seat: int


class CardPicked(PublicEvent, tag="card-picked", frozen=True):
    card: int


class Boarded(PublicEvent, tag="boarded", frozen=True):
    pass


class Undone(PublicEvent, tag="undone", frozen=True):
    steps: int


class PaceChanged(PublicEvent, tag="pace-changed", frozen=True):
    pace: Pace


class MarkerChanged(PublicEvent, tag="marker-changed", frozen=True):
    shown: bool


class RiderMoved(PublicEvent, tag="rider-moved", frozen=True):
    position: int
    took: bool


class Claimed(PublicEvent, tag="claimed", frozen=True):
    position: int
    verdict: Verdict


class RodeOn(PublicEvent, tag="rode-on", frozen=True):
    pass


class RideEnded(PublicEvent, tag="ride-ended", frozen=True):
    pass


class HintPlan(Struct, frozen=True):
    """The winning position after the move, and the passes that would bring it to the player."""

    winning_position: int
    passes_short: int


class CarouselHint(GameHint, tag="carousel", frozen=True):
    turn: int
    move: Literal["take", "pass", "claim", "ride-on"]
    reason: HintReason | None
    """None for a claim, whose reason is the count."""
    plan: HintPlan


class MethodHint(GameHint, tag="carousel-method", frozen=True):
    """While the star is hidden: count these rings round these positions, from `first` on."""

    turn: int
    rings: int
    positions: int
    first: int


class Guess(Struct, frozen=True):
    """Where a player put their marker, and the count that was true at that moment."""

    seat: int
    position: int
    turn: int
    rotation: int
    count: GoldCount


class WorkingView(Struct, frozen=True):
    """What Work it out adds to a view."""

    markers: tuple[int | None, ...]
    """Each seat's own marker, if it is placed and the viewer plays that seat."""
    start: GoldCount | None
    """This and the rest are empty until the ride is over."""
    guesses: tuple[Guess, ...]
    asked_star: tuple[int, ...]
    """The seats that were shown the star."""


class GoldScore(Struct, frozen=True):
    member: int | None
    """None stands for all the Takers."""
    gold: float


class DrawView(Struct, frozen=True):
    cards: tuple[int | None, ...]
    """The position on each card that has been drawn or taken away; None while face down."""
    seat: int | None
    """Who draws now."""


class CarouselView(GameView, tag="carousel", frozen=True):
    draw: DrawView | None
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
    ruling: Claim | None
    moves: str
    choices: str
    pace: Pace
    may_step: bool
    may_undo: bool
    over: bool
    winner: int | None
    prize: float
    tally: tuple[GoldScore, ...]
    working: WorkingView | None = None


RiderCommand: TypeAlias = TakeRing | PassSilver | MakeClaim | RideOn | EndRide
RingmasterCommand: TypeAlias = Undo | SetPace | SetMarker
WorkingCommand: TypeAlias = PlaceGuess | AskStar
CarouselCommand: TypeAlias = RiderCommand | RingmasterCommand | WorkingCommand | PickCard | NextStep
RiderEvent: TypeAlias = RiderMoved | Claimed | RodeOn | RideEnded
CarouselEvent: TypeAlias = (
    RiderEvent
    | CardPicked
    | Boarded
    | Undone
    | PaceChanged
    | MarkerChanged
    | GuessPlaced
    | StarAsked
)
