"""A best move, and the reason for it."""

from dataclasses import dataclass
from enum import StrEnum

from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.search import Solver, payoff
from ringtable.core.parsing.arguments import check_type


class HintReason(StrEnum):
    GOLD = "gold"
    MUST_TAKE = "must-take"
    ONLY_WIN = "only-win"
    EITHER_WINS = "either-wins"
    BLOCKS_RIVAL = "blocks-rival"
    NO_DIFFERENCE = "no-difference"
    ENDLESS = "endless"


@dataclass(frozen=True, slots=True)
class Hint:
    """`winner` and `turns` are the move's `Outcome`."""

    move: Move
    reason: HintReason
    winner: int | None
    turns: int | None


def hint(ride: Ride) -> Hint:
    """A best move for whoever is at the dispenser."""
    check_type("ride", ride, Ride)
    solver = Solver(ride.setup)
    move = solver.best_move(ride)
    outcomes = solver.move_outcomes(ride)
    best = outcomes.pop(move)
    return Hint(move, _reason(ride, best, *outcomes.values()), best.winner, best.turns)


def _reason(ride: Ride, best: Outcome, other: Outcome | None = None) -> HintReason:
    if other is None:
        return HintReason.GOLD if ride.rings_remaining == 1 else HintReason.MUST_TAKE
    if best.winner == ride.position:
        return HintReason.EITHER_WINS if other.winner == ride.position else HintReason.ONLY_WIN
    setup, player = ride.setup, ride.position
    if payoff(setup, player, best.winner) > payoff(setup, player, other.winner):
        return HintReason.BLOCKS_RIVAL
    return HintReason.ENDLESS if best.endless else HintReason.NO_DIFFERENCE
