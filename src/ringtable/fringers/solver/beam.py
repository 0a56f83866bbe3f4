"""Beam search: keep the most promising few positions after each number of passes."""

from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from ringtable.fringers.moves import Pass
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.guides import Guide
from ringtable.fringers.solver.hands import MISSING, Landing, Removal
from ringtable.fringers.solver.heuristics import Memo
from ringtable.fringers.solver.nodes import Node, PartialPass, as_pass


class Beam(NamedTuple):
    """How many positions a layer keeps, and how much disorder counts as one pass."""

    width: int
    pass_weight: int = 20


_Trail: TypeAlias = "tuple[_Trail, Removal, Landing] | None"
_Entry: TypeAlias = tuple[Node, int, _Trail]
"""A node, the change in disorder since the start, and the passes that lead there."""
_Candidate: TypeAlias = tuple[int, int, _Entry, PartialPass, int, Landing | None]
"""A score, a tie-breaker, the parent, the pass, the disorder after it, and the finger if chosen."""


def beam_search(
    start: Node, guide: Guide, beam: Beam, *, longest: int, budget: Budget
) -> list[Pass] | None:
    """A win in at most `longest` passes, by about the way that the guide has in mind."""
    heuristic_for, focus_for = Memo(guide.heuristic), Memo(guide.focus)
    seen = {start.identity}
    layer: list[_Entry] = [(start, 0, None)]
    for passes_left in range(longest, -1, -1):
        candidates: list[_Candidate] = []
        for entry in layer:
            node, disorder, trail = entry
            heuristic = heuristic_for[node.circle]
            if node.is_goal(heuristic):
                return _passes(trail)
            if not budget.spend(1):
                return None
            now, focus = heuristic.estimate(node.histograms()), focus_for[node.circle]
            for partial in node.partial_passes(heuristic):
                estimate, giver, removal, _, stays = partial
                may_pass = estimate < now or giver.glitter or giver.seat.index in focus
                if may_pass and estimate < passes_left:
                    after = disorder + removal.after.disorder - giver.disorder
                    score = beam.pass_weight * estimate + after - MISSING * stays
                    candidates.append((score, len(candidates), entry, partial, after, None))
        if not (layer := _best(candidates, beam, seen)):
            break
    return None


def _best(candidates: list[_Candidate], beam: Beam, seen: set[int]) -> list[_Entry]:
    """The next layer. To save work, target fingers are tried only for the best passes.

    It has one position for each set of histograms, or it would fill up with the same passes to
    other fingers.
    """
    heapify(candidates)
    newest_first = count(-1, -1)
    layer: dict[int, _Entry] = {}
    while candidates and len(layer) < beam.width:
        _, _, entry, partial, disorder, landing = heappop(candidates)
        node, _, trail = entry
        estimate, giver, removal, receiver, stays = partial
        if landing is None:
            rest = node.identity + removal.after.identity - giver.identity - receiver.identity
            for option in receiver.landings(removal.kind, stays):
                if rest + option.after.identity not in seen:
                    after = disorder + option.after.disorder - receiver.disorder
                    score = beam.pass_weight * estimate + after
                    heappush(candidates, (score, next(newest_first), entry, partial, after, option))
            continue
        child = node.after(giver, removal.after, receiver, landing.after)
        if child.identity not in seen and child.packed not in layer:
            seen.add(child.identity)
            layer[child.packed] = child, disorder, (trail, removal, landing)
    return list(layer.values())


def _passes(trail: _Trail) -> list[Pass]:
    backwards = []
    while trail:
        trail, removal, landing = trail
        backwards.append(as_pass(removal, landing))
    return backwards[::-1]
