"""The rules of the Ring Game. Pure: randomness comes in as an argument."""

from ringtable.carousel.claims import Claim, Verdict
from ringtable.carousel.errors import IllegalMoveError, Reason, SetupError
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import MissedClaim, Setup

__all__ = [
    "Claim",
    "IllegalMoveError",
    "MissedClaim",
    "Move",
    "Reason",
    "Ride",
    "Setup",
    "SetupError",
    "Verdict",
]
