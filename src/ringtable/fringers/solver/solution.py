"""The solver's main loop: shorten the plan and raise the lower bound until they meet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.round import LAST_TO_STAY, Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.glitter.search import GlitterSearch
from ringtable.fringers.solver.improve import PlanImprover
from ringtable.fringers.solver.outlines.search import OutlineSearch
from ringtable.fringers.solver.proof import ProofSearch

DEFAULT_NODES = 20_000

_PROVABLE_GAP = 6
_SHARE = 4
"""The nodes of a search that can still raise the bound, for each node of the beams."""
_LAST_THREE_SHARE = 16
"""The same for the proof among three, which finds a shortest win by itself."""
_FIRST_TURN = 100
_LONGEST_TURN = 12_000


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

    A node is about the work of expanding one position, 20 to 100 microseconds. The first plan is
    outside the budget, and takes a few ms for three players. `nodes=None` sets no limit.
    Without `should_stop`, the result is the same on every machine.

    `known` is a win to improve on; the result is never longer. ValueError if it does not win.
    """
    return solve_within(position, Budget(nodes, should_stop), known)


def solve_within(position: Round, budget: Budget, known: Sequence[Move] | None) -> Solution:
    if known is not None and not position.play(known).won:
        raise ValueError("the known moves do not win")
    if position.won:
        return Solution((), 0, optimal=True)
    # Bling-Bling ends with one move to the timer, which the search leaves out.
    bling = position.deal.bling
    improver = PlanImprover(position, budget)
    given = None if known is None else [move for move in known if isinstance(move, Pass)]
    plans = [plan for plan in (given, improver.first_plan()) if plan is not None]
    if not plans:
        raise NoWinError("no way to win was found")
    plan, bound = _shorten(position, min(plans, key=len), improver, budget)
    last = position.play(plan).timer_move()
    moves: tuple[Move, ...] = (*plan, last) if last else tuple(plan)
    return Solution(moves, bound + bling, optimal=bound == len(plan))


def _shorten(
    position: Round, plan: list[Pass], improver: PlanImprover, budget: Budget
) -> tuple[list[Pass], int]:
    """A plan that is no longer, and a lower bound. The searches take turns."""
    three = len(position.circle) == LAST_TO_STAY
    proof = ProofSearch(position, budget)
    outlines = None if position.deal.bling else OutlineSearch(position, budget)
    glitter = None if outlines or three else GlitterSearch(position, budget)
    bounding, turn = outlines or glitter, _FIRST_TURN
    while True:
        if outlines:
            plan = (
                outlines.advance(turn * (1 if outlines.is_bound_final else _SHARE), len(plan))
                or plan
            )
        if glitter:
            glitter.advance(turn // _SHARE // 2 if glitter.is_bound_final else turn * _SHARE)
        if bounding:
            proof.bound = max(proof.bound, min(bounding.bound, len(plan)))
        if proof.bound == len(plan) or not budget.spend(0):
            return plan, proof.bound
        before = budget.spent
        plan = improver.improve(plan, glitter.candidates if glitter else ())
        turn = min(_LONGEST_TURN, budget.spent - before)
        is_near = three or len(plan) - proof.estimate <= _PROVABLE_GAP
        if is_near and (bounding is None or bounding.is_bound_final):
            plan = proof.advance(turn * (_LAST_THREE_SHARE if three else 1), len(plan)) or plan
