"""One ride at a table: whose turn it is, the Takers' pace, time to claim, and the tally."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Self

from ringtable.carousel import MissedClaim, Move, Reason, Ride
from ringtable.tables.base import Command, Event, Refusal, RefusalError
from ringtable.tables.carousel.messages import (
    CarouselCommand,
    CarouselRefusal,
    CarouselView,
    Claimed,
    EndRide,
    MakeClaim,
    RideEnded,
    RideOn,
    RiderMoved,
    RodeOn,
    TakeRing,
    TallyLine,
)
from ringtable.tables.driver import Due, Play

TAKER_MS = 1_300
BOARDING_MS = 2_500


@dataclass(frozen=True, slots=True)
class CarouselPlay(Play):
    ride: Ride
    lineup: tuple[int, ...]
    marker: bool
    earlier_tally: tuple[TallyLine, ...]
    turned_at: int = BOARDING_MS - TAKER_MS
    last_move: RiderMoved | None = None
    passes_in_a_row: int = 0
    rode_on: bool = False
    ended: bool = False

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
        """
        ride, setup = self.ride, self.ride.setup
        return (
            self.claimant is not None
            and len(setup.players) == 2
            and setup.missed_claim is not MissedClaim.AUTOMATIC
            and ride.rings_remaining < 2 * setup.positions
            and ride.protected in (None, self.claimant)
        )

    @property
    def seat_to_act(self) -> int | None:
        """The seat that the carousel is waiting for."""
        position = self.claimant if self.awaiting_claim else self.ride.position
        places = self.ride.setup.players
        return places.index(position) + 1 if position in places and not self.is_over else None

    @property
    def may_end(self) -> bool:
        return self.ride.setup.can_be_endless and self.passes_in_a_row >= 2 and not self.is_over

    @property
    def tally(self) -> tuple[TallyLine, ...]:
        gold = defaultdict(float, {line.member: line.gold for line in self.earlier_tally})
        if self.ride.winner is not None:
            members = dict(zip(self.ride.setup.players, self.lineup, strict=True))
            gold[members.get(self.ride.winner)] += self.ride.prize
        return tuple(TallyLine(*line) for line in gold.items())

    def judge(self, command: Command, seats: tuple[int, ...], now: int) -> Event:
        if not isinstance(command, CarouselCommand):
            raise RefusalError(Refusal.WRONG_GAME)
        if self.is_over:
            raise RefusalError(Reason.RIDE_OVER)
        if isinstance(command, EndRide):
            if not self.may_end:
                raise RefusalError(CarouselRefusal.NOT_ENDLESS)
            return RideEnded()
        ride = self.ride
        places = [ride.setup.players[seat - 1] for seat in seats]
        if isinstance(command, MakeClaim | RideOn):
            if command.turn != ride.turn or self.claimant not in places:
                raise RefusalError(Reason.NO_CLAIM, Reason.NO_CLAIM.explanation)
            if isinstance(command, RideOn):
                return RodeOn()
            claim = ride.apply(Move.CLAIM).claims[-1]
            return Claimed(claim.position, claim.verdict)
        if command.turn != ride.turn or ride.position not in places or self.awaiting_claim:
            raise RefusalError(CarouselRefusal.NOT_YOUR_TURN)
        took = isinstance(command, TakeRing)
        if reason := ride.why_illegal(Move.TAKE if took else Move.PASS):
            raise RefusalError(reason, reason.explanation)
        return RiderMoved(ride.position, took)

    def fold(self, event: Event, now: int) -> Self:
        match event:
            case RiderMoved(took=took):
                return replace(
                    self,
                    ride=self.ride.apply(Move.TAKE if took else Move.PASS),
                    turned_at=now,
                    last_move=event,
                    passes_in_a_row=0 if took else self.passes_in_a_row + 1,
                    rode_on=False,
                )
            case Claimed():
                return replace(self, ride=self.ride.apply(Move.CLAIM), turned_at=now)
            case RodeOn():
                return replace(self, rode_on=True, turned_at=now)
            case RideEnded():
                return replace(self, ended=True)
        raise ValueError(f"{event} does not belong in this ride")

    def next_due(self) -> Due | None:
        if self.is_over or self.awaiting_claim or not self.ride.takers_turn:
            return None
        return Due(self.turned_at + TAKER_MS, RiderMoved(self.ride.position, took=True))

    def view(self, now: int, seats: tuple[int, ...]) -> CarouselView:
        ride = self.ride
        players_turn = not (self.is_over or self.awaiting_claim or ride.takers_turn)
        return CarouselView(
            places=ride.setup.players,
            rings_held=ride.rings_held,
            turn=ride.turn,
            position=ride.position,
            rotation=ride.rotation,
            rotations=ride.setup.rotations,
            rings_remaining=ride.rings_remaining,
            winning_position=ride.winning_position if self.marker else None,
            last_move=self.last_move,
            may_take=players_turn,
            may_pass=players_turn and not ride.why_illegal(Move.PASS),
            claimant=self.claimant,
            awaiting_claim=self.awaiting_claim,
            may_end=self.may_end,
            claims=ride.claims,
            over=self.is_over,
            winner=ride.winner,
            prize=ride.prize,
            tally=self.tally,
        )
