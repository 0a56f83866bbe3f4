"""The solver's main loop: shorten the plan and raise the lower bound until they meet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.round import LAST_TO_STAY, Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.improve import PlanImprover
from ringtable.fringers.solver.proof import ProofSearch
from ringtable.fringers.solver.transit import TransitSeat

DEFAULT_NODES = 20_000

_PROVABLE_GAP = 6
_PROOF_SHARE_OF_THREE = 4
_LONGEST_TURN = 50_000


class NoWinError(ValueError):
    """The search gave up on a position. No such position is known."""


@dataclass(frozen=True, slots=True)
class Solution:
    """A win. None has fewer moves than `lower_bound`, and `optimal` says that this one meets it."""

    moves: tuple[Move, ...]
    lower_bound: int
    optimal: bool

    def __str__(self) -> str:
        return " ".join(map(str, self.moves))


def solve(
    position: Round,
    *,
    nodes: int | None = DEFAULT_NODES,
    should_stop: Callable[[], bool] | None = None,
    known: Sequence[Move] | None = None,
) -> Solution:
    """Find a win, and improve it until it is proved best, `nodes` are spent or `should_stop()`.

    A node is one position expanded, and costs 20 to 80 microseconds. The first plan is outside
    the budget: it takes a few ms for three players and about 60 ms for ten, and is about 1.07
    times par; 500 nodes come close to par. `nodes=None` sets no limit.
    Without `should_stop`, the result is the same on every machine.

    `known` is a win to improve on; the result is never longer. ValueError if it does not win.
    """
    if known is not None and not position.play(known).won:
        raise ValueError("the known moves do not win")
    if position.won:
        return Solution((), 0, optimal=True)
    # Bling-Bling ends with one move to the timer, which the search leaves out.
    bling = position.deal.bling
    budget = Budget(nodes, should_stop)
    improver, proof = PlanImprover(position, budget), ProofSearch(position, budget)
    if not bling:
        proof.bound = max(proof.bound, improver.relaxed)
    given = None if known is None else [move for move in known if isinstance(move, Pass)]
    plans = [plan for plan in (given, improver.first_plan()) if plan is not None]
    if not plans:
        raise NoWinError("no way to win was found")
    plan = min(plans, key=len)
    three = len(position.circle) == LAST_TO_STAY
    transit_proof = ProofSearch(position, budget, TransitSeat) if three and not bling else None
    while proof.bound < len(plan) and budget.spend(0):
        before = budget.spent
        plan = improver.improve(plan)
        if three or len(plan) - proof.estimate <= _PROVABLE_GAP:
            share = _PROOF_SHARE_OF_THREE if three else 1
            turn = min(_LONGEST_TURN, (budget.spent - before) * share)
            if transit_proof is not None:
                transit_win = transit_proof.advance(turn, len(plan))
                proof.bound = max(proof.bound, transit_proof.bound)
                if transit_win is not None:
                    transit_proof = None
            if (shortest := proof.advance(turn, len(plan))) is not None:
                plan = shortest
    last = position.play(plan).timer_move()
    moves: tuple[Move, ...] = (*plan, last) if last else tuple(plan)
    return Solution(moves, proof.bound + bling, optimal=proof.bound == len(plan))
