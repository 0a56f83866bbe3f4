"""A ride cut down to what decides its outcome, so that a search can step through it cheaply."""

from typing import NamedTuple, Self

from ringtable.carousel.claims import claimable_rings
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import Setup


class SearchState(NamedTuple):
    """Valid claims count as made. No rings remain once the gold is taken."""

    turn: int
    rings: int
    claimed: bool = False

    @classmethod
    def of(cls, ride: Ride) -> Self:
        claimed = ride.protected is not None or ride.claim_is_valid
        return cls(ride.turn, ride.rings_remaining, claimed)

    @property
    def gold_turn(self) -> int:
        """The turn in which the gold goes, or went, if nobody passes from here on."""
        return self.turn + self.rings - 1

    def is_open(self, setup: Setup) -> bool:
        """Whether any choice can still matter. If not, everybody takes from here on."""
        return self.rings > 1 and not self.claimed and setup.includes(self.gold_turn)

    def after_takers(self, setup: Setup) -> "SearchState":
        """The next Real Player's turn, or the gold ring if that comes first."""
        turn, rings = self.turn, self.rings
        while rings > 1 and setup.position_at(turn) not in setup.players:
            turn, rings = turn + 1, rings - 1
        return SearchState(turn, rings, self.claimed)

    def after(self, setup: Setup, move: Move) -> "SearchState":
        """A Real Player's move, with the claim that it earns and the Takers' turns after it."""
        rings = self.rings - (move is Move.TAKE)
        claimed = self.claimed or rings == claimable_rings(setup, self.turn)
        return SearchState(self.turn + 1, rings, claimed).after_takers(setup)
