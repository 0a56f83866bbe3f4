"""The errors for an invalid set-up and for an illegal move, and the reasons for the latter."""

from enum import StrEnum

from ringtable.core.errors import MalformedError


class SetupError(MalformedError):
    """Sizes or positions that describe no ride."""


class TooLargeError(SetupError):
    """A ride that can be played, but is beyond the size that the solver takes on."""


class Reason(StrEnum):
    RIDE_OVER = "ride-over"
    TAKER = "taker"
    GOLD_RING = "gold-ring"
    MUST_TAKE = "must-take"
    NO_CLAIM = "no-claim"

    @property
    def explanation(self) -> str:
        return _EXPLANATIONS[self]


_EXPLANATIONS = {
    Reason.RIDE_OVER: "the ride is already over",
    Reason.TAKER: "a Taker always takes",
    Reason.GOLD_RING: "only a silver ring may be passed",
    Reason.MUST_TAKE: "Good Sportsmanship obliges the rival to take",
    Reason.NO_CLAIM: "a claim needs Good Sportsmanship, and comes once, right after one's own move",
}


class IllegalMoveError(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.explanation
