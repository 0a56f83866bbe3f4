"""Good Sportsmanship: when a claim is valid."""

from dataclasses import dataclass
from enum import StrEnum

from ringtable.carousel.setup import Setup


class Verdict(StrEnum):
    VALID = "valid"
    WRONG_COUNT = "wrong-count"
    RIDE_ENDS_FIRST = "ride-ends-first"
    RIVAL_CAN_WIN = "rival-can-win"


@dataclass(frozen=True, slots=True)
class Claim:
    """A claim as it was ruled on, with the count that decided it."""

    position: int
    rotation: int
    rings_remaining: int
    verdict: Verdict


def judge_claim(setup: Setup, turn: int, rings_remaining: int) -> Verdict:
    """Rule on a claim by whoever moved in `turn` and left that many rings."""
    gold_turn = turn + setup.positions
    if rings_remaining != setup.positions:
        return Verdict.WRONG_COUNT
    if not setup.includes(gold_turn):
        return Verdict.RIDE_ENDS_FIRST
    if setup.position_at(turn + 1) in setup.players and setup.includes(gold_turn + 1):
        return Verdict.RIVAL_CAN_WIN
    return Verdict.VALID


def claimable_rings(setup: Setup, turn: int) -> int | None:
    """The rings that the mover in `turn` must leave for a valid claim, if any count would do."""
    valid = setup.sportsmanship and judge_claim(setup, turn, setup.positions) is Verdict.VALID
    return setup.positions if valid else None
