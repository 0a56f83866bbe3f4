"""The rules of a ride: taking, passing, claiming and winning."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from ringtable.carousel.claims import Claim, Verdict, judge_claim
from ringtable.carousel.errors import IllegalMoveError, Reason
from ringtable.carousel.notebook_svg import draw_carousel
from ringtable.carousel.setup import MissedClaim, Setup
from ringtable.core.parsing.arguments import check_type, one_of


class Move(StrEnum):
    """The values are the letters of the notation."""

    TAKE = "T"
    PASS = "P"
    CLAIM = "C"


@dataclass(frozen=True, slots=True)
class Ride:
    """An immutable position. A claim is a move by the Real Player who has just taken or passed."""

    setup: Setup
    rings_held: tuple[int, ...]
    turn: int = 0
    claimant: int | None = None
    """Who may claim right now."""
    protected: int | None = None
    """The Real Player whose rival must take."""
    claims: tuple[Claim, ...] = ()
    winner: int | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        check_type("setup", setup, Setup)
        return cls(setup, (0,) * setup.positions)

    def __str__(self) -> str:
        """The rings that each position holds, those in the dispenser, and whose turn it is."""
        state = f"{self.winner or 'nobody'} has won" if self.is_over else f"{self.position} to move"
        return f"{'/'.join(map(str, self.rings_held))} +{self.rings_remaining}, {state}"

    def __repr__(self) -> str:
        return f"<Ride {self}>"

    def _repr_svg_(self) -> str:
        state = f"position {self.position} to move"
        if self.is_over:
            state = f"position {self.winner} has the gold" if self.winner else "nobody has won"
        return draw_carousel(
            self.rings_held,
            players=self.setup.players,
            position=self.position,
            starred=self.winner if self.is_over else self.winning_position,
            rings=self.rings_remaining,
            caption=f"Rotation {self.rotation}: {state}",
            title=str(self),
        )

    @property
    def rings_remaining(self) -> int:
        return self.setup.rings - sum(self.rings_held)

    @property
    def is_over(self) -> bool:
        return self.winner is not None or not self.setup.includes(self.turn)

    @property
    def position(self) -> int:
        """Who is at the dispenser; once the ride is over, who was there last."""
        return self.setup.position_at(self.turn - self.is_over)

    @property
    def rotation(self) -> int:
        return self.setup.rotation_at(self.turn - self.is_over)

    @property
    def takers_turn(self) -> bool:
        return not self.is_over and self.position not in self.setup.players

    @property
    def gold_turn(self) -> int:
        """The turn in which the gold comes up if everybody takes from here on."""
        return self.turn + self.rings_remaining - 1

    @property
    def winning_position(self) -> int:
        return self.setup.position_at(self.gold_turn)

    @property
    def winning_rotation(self) -> int:
        return self.setup.rotation_at(self.gold_turn)

    @property
    def claim_is_valid(self) -> bool:
        """Whether a claim could be made right now, and would be upheld."""
        return self.claimant is not None and self._verdict() is Verdict.VALID

    @property
    def prize(self) -> float:
        """The gold rings that the win is worth: half of one after a missed claim."""
        if self.winner is None:
            return 0
        claimed = any(claim.verdict is Verdict.VALID for claim in self.claims)
        return 0.5 if self.protected == self.winner and not claimed else 1

    def why_illegal(self, move: Move | str) -> Reason | None:
        move = _as_move(move)
        if self.is_over:
            return Reason.RIDE_OVER
        if move == Move.CLAIM:
            return Reason.NO_CLAIM if self.claimant is None else None
        if move == Move.TAKE:
            return None
        if self.takers_turn:
            return Reason.TAKER
        if self.rings_remaining == 1:
            return Reason.GOLD_RING
        if self.protected not in (None, self.position):
            return Reason.MUST_TAKE
        return None

    def legal_moves(self) -> list[Move]:
        return [move for move in Move if not self.why_illegal(move)]

    def apply(self, move: Move | str) -> Self:
        """The ride after one legal move, which may be a Taker's."""
        move = _as_move(move)
        if reason := self.why_illegal(move):
            raise IllegalMoveError(reason)
        if move == Move.CLAIM:
            return self._claim()
        ride = self._take_or_pass(taking=move == Move.TAKE)
        if not ride.claim_is_valid:
            return ride
        if self.setup.missed_claim == MissedClaim.AUTOMATIC:
            return ride._claim()
        if self.setup.missed_claim == MissedClaim.HALF and self.setup.rival_of(self.position):
            return replace(ride, protected=self.position)
        return ride

    def play(self, choices: Iterable[Move | str]) -> Self:
        """Apply the Real Players' moves, such as "TPTC"; Takers take when their turns come."""
        ride = self
        for move in map(_as_move, "".join("".join(choices).split())):
            ride = (ride if move is Move.CLAIM else ride.after_takers()).apply(move)
        return ride

    def after_takers(self) -> Self:
        """The ride at the next Real Player's turn, or at its end."""
        ride = self
        while ride.takers_turn:
            ride = ride.apply(Move.TAKE)
        return ride

    def _take_or_pass(self, *, taking: bool) -> Self:
        held, position = list(self.rings_held), self.position
        held[position - 1] += taking
        winner = position if taking and self.rings_remaining == 1 else None
        ride = replace(
            self, rings_held=tuple(held), turn=self.turn + 1, winner=winner, claimant=None
        )
        may_claim = self.setup.sportsmanship and not self.takers_turn and not ride.is_over
        return replace(ride, claimant=position) if may_claim else ride

    def _verdict(self) -> Verdict:
        return judge_claim(self.setup, self.turn - 1, self.rings_remaining)

    def _claim(self) -> Self:
        moved = self.turn - 1
        claim = Claim(
            self.setup.position_at(moved),
            self.setup.rotation_at(moved),
            self.rings_remaining,
            self._verdict(),
        )
        protected = claim.position if claim.verdict is Verdict.VALID else self.protected
        return replace(self, claimant=None, protected=protected, claims=(*self.claims, claim))


def _as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else one_of("a move", move, Move)
