"""A ride with its earlier states, for undo, and the judging of the riders' commands."""

from dataclasses import dataclass, field, replace
from typing import Self

from ringtable.carousel import Claim, MissedClaim, Move, Reason, Ride, Verdict
from ringtable.carousel.analysis import has_choice
from ringtable.carousel.table import messages
from ringtable.carousel.table.messages import CarouselRefusal, RiderMoved
from ringtable.core.refusals import RefusalError


@dataclass(frozen=True, slots=True)
class RideHistory:
    ride: Ride
    work_it_out: bool = False
    moves: str = ""
    """Every move in the notation, the Takers' too."""
    choices: str = ""
    """Only the Real Players' moves at silver rings."""
    last_move: RiderMoved | None = None
    ruling: Claim | None = None
    """The latest claim, until a Real Player moves again."""
    rode_on: bool = False
    ended: bool = False
    before: "RideHistory | None" = field(default=None, compare=False, repr=False)

    @property
    def is_over(self) -> bool:
        return self.ended or self.ride.is_over

    @property
    def claimant(self) -> int | None:
        return None if self.rode_on or self.is_over else self.ride.claimant

    @property
    def awaiting_claim(self) -> bool:
        """Near the end the carousel waits after each move, so that nobody has to claim in haste.

        It waits whether or not a claim would be valid, or the wait would give the answer away.
        In Work it out it waits after every move, so that it does not even tell when to count.
        """
        ride, setup = self.ride, self.ride.setup
        return (
            self.claimant is not None
            and len(setup.players) == 2
            and setup.missed_claim is not MissedClaim.AUTOMATIC
            and (self.work_it_out or ride.rings_remaining < 2 * setup.positions)
            and ride.protected in (None, self.claimant)
        )

    @property
    def awaiting_taker(self) -> bool:
        return self.ride.takers_turn and not self.awaiting_claim

    @property
    def prize(self) -> float:
        """In Work it out an invalid claim costs half, so that claiming every time does not pay."""
        ride = self.ride
        miscounted = {claim.position for claim in ride.claims if claim.verdict is not Verdict.VALID}
        return 0.5 if self.work_it_out and ride.winner in miscounted else ride.prize

    @property
    def may_end(self) -> bool:
        return self.ride.setup.can_be_endless and self.choices.endswith("PP") and not self.is_over

    def steps_to_undo(self, *, takers_too: bool) -> int:
        """Back to the latest decision, or just one step. 0 if there is nothing to go back to."""
        steps, later = 1, self
        while earlier := later.before:
            by_taker = earlier.ride.takers_turn and earlier.ride.turn < later.ride.turn
            if takers_too or not by_taker:
                return steps
            steps, later = steps + 1, earlier
        return 0

    def back(self, steps: int) -> "RideHistory":
        history = self
        for _ in range(steps):
            if history.before is None:
                raise ValueError(f"this ride cannot go back {steps} steps")
            history = history.before
        return history

    def judge(self, command: messages.RiderCommand, places: list[int]) -> messages.RiderEvent:
        """The event for a command from whoever rides at `places`."""
        if isinstance(command, messages.EndRide):
            if not self.may_end:
                raise RefusalError(CarouselRefusal.NOT_ENDLESS)
            return messages.RideEnded()
        ride = self.ride
        if isinstance(command, messages.MakeClaim | messages.RideOn):
            if command.turn != ride.turn or self.claimant not in places:
                raise RefusalError(Reason.NO_CLAIM, Reason.NO_CLAIM.explanation)
            if isinstance(command, messages.RideOn):
                return messages.RodeOn()
            claim = ride.apply(Move.CLAIM).claims[-1]
            return messages.Claimed(claim.position, claim.verdict)
        if command.turn != ride.turn or ride.position not in places or self.awaiting_claim:
            raise RefusalError(CarouselRefusal.NOT_YOUR_TURN)
        took = isinstance(command, messages.TakeRing)
        if reason := ride.why_illegal(Move.TAKE if took else Move.PASS):
            raise RefusalError(reason, reason.explanation)
        return RiderMoved(ride.position, took)

    def fold(self, event: messages.RiderEvent) -> Self:
        match event:
            case RiderMoved(took=took):
                move = Move.TAKE if took else Move.PASS
                choices = self.choices + move if has_choice(self.ride) else self.choices
                return replace(self._after(move), choices=choices, last_move=event, rode_on=False)
            case messages.Claimed():
                return self._after(Move.CLAIM)
            case messages.RodeOn():
                return replace(self, rode_on=True, before=self)
            case messages.RideEnded():
                return replace(self, ended=True, before=self)

    def _after(self, move: Move) -> Self:
        ride = self.ride.apply(move)
        ruling = self.ruling if self.ride.takers_turn else None
        if len(ride.claims) > len(self.ride.claims):
            ruling = ride.claims[-1]
        return replace(self, ride=ride, moves=self.moves + move, ruling=ruling, before=self)
