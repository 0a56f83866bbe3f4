"""A ride turn by turn, so that the page can play one without a table or the rules."""

from dataclasses import replace
from typing import Annotated, Self

from msgspec import Meta, Struct

from ringtable.carousel import Claim, Move, Reason, Ride
from ringtable.carousel.analysis import has_choice
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.table.messages import RiderMoved
from ringtable.carousel.wizards import Wizard, wizard_move
from ringtable.core.refusals import RefusalError

MAX_CHOICES = 500

# Python's "$" also matches before a final line break.
Choices = Annotated[str, Meta(pattern=r"^[TP]*$(?!\n)", max_length=MAX_CHOICES)]


class WrittenRide(Struct, frozen=True):
    setup: RideSetup
    choices: Choices = ""
    """A letter for each turn of either Real Player at a silver ring."""
    wizard: Wizard | None = None
    """Who chooses for the second player once the letters have run out."""
    missed_claims: bool = False
    """If so, a pass that a claim would forbid means that the claim was not made."""


class RideTimelineStep(Struct, frozen=True):
    turn: int
    position: int
    rotation: int
    rings_remaining: int
    rings_held: tuple[int, ...]
    winning_position: int
    last_move: RiderMoved | None
    claim: Claim | None
    chosen: int
    """How many of the choices lead here."""
    asks: bool
    """Whether a Real Player is at a silver ring."""
    may_pass: bool
    over: bool
    winner: int | None

    @classmethod
    def of(cls, ride: Ride, last_move: RiderMoved | None, chosen: int) -> Self:
        return cls(
            turn=ride.turn,
            position=ride.position,
            rotation=ride.rotation,
            rings_remaining=ride.rings_remaining,
            rings_held=ride.rings_held,
            winning_position=ride.winner or ride.winning_position,
            last_move=last_move,
            claim=ride.claims[-1] if ride.claims and len(ride.setup.players) > 1 else None,
            chosen=chosen,
            asks=has_choice(ride),
            may_pass=not ride.why_illegal(Move.PASS),
            over=ride.is_over,
            winner=ride.winner,
        )


class RideTimeline(Struct, frozen=True):
    choices: str
    """Including those that the Wizard made."""
    frames: tuple[RideTimelineStep, ...]
    """One for each turn, from the start to the next open choice or the end."""


def play_choices(written: WrittenRide) -> tuple[list[Ride], str]:
    """The ride before each turn and after the last, and the choices with the Wizard's added."""
    setup = written.setup.read()
    rides, choices, chosen = [Ride.start(setup)], written.choices, 0
    while not (ride := rides[-1]).is_over:
        move = Move.TAKE
        if has_choice(ride):
            if chosen == len(choices):
                if not written.wizard or ride.position == setup.players[0]:
                    break
                choices += wizard_move(written.wizard, ride)
            move, chosen = Move(choices[chosen]), chosen + 1
        if written.missed_claims and ride.why_illegal(move) is Reason.MUST_TAKE:
            rides = [replace(earlier, protected=None, claims=()) for earlier in rides]
            ride = rides[-1]
        if reason := ride.why_illegal(move):
            raise RefusalError(reason, f"choice {chosen}: {reason.explanation}")
        rides.append(ride.apply(move))
    if chosen < len(choices):
        raise RefusalError(Reason.RIDE_OVER, f"choice {chosen + 1}: {Reason.RIDE_OVER.explanation}")
    return rides, choices


def build_timeline(written: WrittenRide) -> RideTimeline:
    rides, choices = play_choices(written)
    frames = [RideTimelineStep.of(rides[0], None, 0)]
    for ride in rides[1:]:
        before = frames[-1]
        move = RiderMoved(before.position, took=ride.rings_remaining < before.rings_remaining)
        frames.append(RideTimelineStep.of(ride, move, before.chosen + before.asks))
    return RideTimeline(choices, tuple(frames))
