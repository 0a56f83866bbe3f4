"""Keeping a known win through moves that were made without it."""

from collections.abc import Iterable

from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.moves import Move
from ringtable.fringers.round import Round


def adapted(start: Round, win: Iterable[Move], made: Iterable[Move]) -> tuple[Move, ...] | None:
    """What is left of a win from `start` after the legal moves `made`, if it still wins."""
    plan = Plan.of(start, win)
    if plan is None:
        return None
    for move in made:
        plan = plan.after(move)
        if plan.spoiled:
            return None
    return plan.moves if Plan.of(plan.position, plan.moves) else None
