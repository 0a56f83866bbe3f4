"""The bots' searches, which run in a worker. Each is deterministic, and returns a win."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ringtable.fringers.bots.pass_effects import (
    FULL_HAND,
    PassEffect,
    loose_fingers,
    pass_effect,
    rings_worn,
)
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.rings import FINGERS, GLITTER
from ringtable.fringers.round import Round
from ringtable.fringers.solver import Solution, solve

QUICK_NODES = 1_500
THOROUGH_NODES = 6_000
_FIRST_PASSES_TRIED = 3


def find_plan(
    position: Round, bots: Collection[int], nodes: int, known: Sequence[Move] | None
) -> Solution:
    solution = solve(position, nodes=nodes, known=known)
    return replace(solution, moves=_retargeted(position, solution.moves, bots))


def find_detour(plan: Plan, bots: Collection[int], most_moves: int) -> Solution:
    """A plan that a bot can begin, for when people do not move; failing that, the same plan."""
    position = plan.position
    # Somebody with nothing to give away is right to wait, so no detour is too long for them.
    urgent = not any(loose_fingers(position, move.giver) for move in plan.ready)
    detour = _shortest_via(_first_passes(position, bots, urgent=urgent), plan, bots)
    return detour if urgent or len(detour.moves) <= most_moves else _unproved(plan.moves)


def find_untried_plan(plan: Plan, bots: Collection[int], tried: Collection[Move]) -> Solution:
    """A plan that begins with another ring than those that led back to this position."""
    sources = {(move.giver, move.finger) for move in tried}
    starts = _first_passes(plan.position, bots, urgent=True)
    fresh = [move for move in starts if (move.giver, move.finger) not in sources]
    return _shortest_via(fresh or [m for m in starts if m not in tried], plan, bots)


def _shortest_via(starts: Sequence[Pass], plan: Plan, bots: Collection[int]) -> Solution:
    wins = []
    for first in starts[:_FIRST_PASSES_TRIED]:
        rest = plan.after(first)
        known = None if rest.spoiled else rest.moves
        wins.append((first, *find_plan(rest.position, bots, QUICK_NODES, known).moves))
    return _unproved(min(wins, key=len, default=plan.moves))


def _unproved(moves: tuple[Move, ...]) -> Solution:
    return Solution(moves, lower_bound=0, optimal=False)


def _first_passes(position: Round, bots: Collection[int], *, urgent: bool) -> list[Pass]:
    """The best-rated pass of each loose ring that a bot can send on, the best first."""
    rated = []
    for seat in position.circle:
        if seat not in bots:
            continue
        receiver = position.left_of(seat)
        to_person = receiver not in bots
        if to_person and not urgent and rings_worn(position, receiver) >= FULL_HAND - 1:
            continue
        worst = PassEffect.ON_BARE_FINGER if to_person and not urgent else PassEffect.ON_RIGHT_RING
        for finger in loose_fingers(position, seat):
            if position.top_ring(seat, finger) == GLITTER and not urgent:
                continue
            options = _rated_targets(position, Pass(seat, finger, receiver, 1))
            if options and options[0][0] <= worst:
                rated.append(options[0])
    return [move for _, move in sorted(rated)]


def _rated_targets(position: Round, move: Pass) -> list[tuple[PassEffect, Pass]]:
    """The same pass onto every finger that takes it, the best effect first."""
    passes = (move._replace(target=target) for target in FINGERS)
    return sorted((pass_effect(position, p), p) for p in passes if not position.why_illegal(p))


def _retargeted(position: Round, moves: Sequence[Move], bots: Collection[int]) -> tuple[Move, ...]:
    """The same win, with rings that cross a person's hand put where they cover the least."""
    played: list[Move] = []
    plan = Plan.of(position, moves)
    while plan and plan.tasks:
        move, plan = _best_first_move(plan, bots)
        played.append(move)
    return tuple(played)


def _best_first_move(plan: Plan, bots: Collection[int]) -> tuple[Move, Plan]:
    move = plan.tasks[0].move
    if isinstance(move, Pass) and move.receiver not in bots:
        planned = pass_effect(plan.position, move)
        for effect, other in _rated_targets(plan.position, move):
            is_better = effect < planned >= PassEffect.ON_LOOSE_RING
            if is_better and not (rest := plan.after(other)).spoiled:
                return other, rest
    return move, Plan(plan.position.apply(move), plan.tasks[1:])
