"""The Ring Game: set up, ride, solve and simulate, with no server. See docs/reference/library.md.

The names in `__all__` are public, and are kept working. Every submodule is internal, and may
change in any release.
"""

from ringtable.carousel.claims import Claim, Verdict
from ringtable.carousel.errors import IllegalMoveError, Reason, SetupError, TooLargeError
from ringtable.carousel.hints import Hint, HintReason, hint
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import MissedClaim, Setup
from ringtable.carousel.simulation import Playthrough, simulate
from ringtable.carousel.solution import Solution, solve
from ringtable.carousel.solver import Outcome
from ringtable.core.errors import MalformedError

__all__ = [
    "Claim",
    "Hint",
    "HintReason",
    "IllegalMoveError",
    "MalformedError",
    "MissedClaim",
    "Move",
    "Outcome",
    "Playthrough",
    "Reason",
    "Ride",
    "Setup",
    "SetupError",
    "Solution",
    "TooLargeError",
    "Verdict",
    "hint",
    "simulate",
    "solve",
]
