"""Beam search: keep the most promising few positions after each number of passes."""

from heapq import heapify, heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

from ringtable.fringers.moves import Pass
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.guides import Guide, Guides, Memo
from ringtable.fringers.solver.hands import MISSING, Give, Landing
from ringtable.fringers.solver.nodes import Node, Offer, as_pass
from ringtable.fringers.solver.tally import Circle


class Shape(NamedTuple):
    """How many positions a layer keeps, and how much mess is worth one pass."""

    width: int
    pass_weight: int = 20


_Trail: TypeAlias = "tuple[_Trail, Give, Landing] | None"
_Kept: TypeAlias = tuple[Node, int, _Trail]
"""A node, the change in mess since the start, and the way there."""
_Candidate: TypeAlias = tuple[int, int, _Kept, Offer, int, Landing | None]
"""A score, a tie-breaker, the parent, the offer, the mess after it, and the finger if chosen."""


def beam_search(
    start: Node, guides: Guides, order: Circle, shape: Shape, *, longest: int, budget: Budget
) -> list[Pass] | None:
    """A win in at most `longest` passes, with players leaving in about this order."""
    guide_for = Memo[Circle, Guide](lambda circle: guides.following(circle, order))
    seen = {start.identity}
    layer: list[_Kept] = [(start, 0, None)]
    for passes_left in range(longest, -1, -1):
        candidates: list[_Candidate] = []
        for kept in layer:
            node, mess, trail = kept
            guide = guide_for[node.circle]
            if node.is_goal(guide):
                return _passes(trail)
            if not budget.spend(1):
                return None
            for offer in node.offers(guide):
                estimate, giver, give, _, stays = offer
                if estimate < passes_left:
                    after = mess + give.after.mess - giver.mess
                    hope = shape.pass_weight * estimate + after - MISSING * stays
                    candidates.append((hope, len(candidates), kept, offer, after, None))
        if not (layer := _best(candidates, shape, seen)):
            break
    return None


def _best(candidates: list[_Candidate], shape: Shape, seen: set[int]) -> list[_Kept]:
    """Fingers are tried only for the offers that reach the top, which saves most of the work."""
    heapify(candidates)
    newest_first = count(-1, -1)
    layer: list[_Kept] = []
    while candidates and len(layer) < shape.width:
        _, _, kept, offer, mess, landing = heappop(candidates)
        node, _, trail = kept
        estimate, giver, give, receiver, stays = offer
        if landing is None:
            rest = node.identity + give.after.identity - giver.identity - receiver.identity
            for way in receiver.landings(give.kind, stays):
                if rest + way.after.identity not in seen:
                    after = mess + way.after.mess - receiver.mess
                    score = shape.pass_weight * estimate + after
                    heappush(candidates, (score, next(newest_first), kept, offer, after, way))
            continue
        child = node.after(giver, give.after, receiver, landing.after)
        if child.identity not in seen:
            seen.add(child.identity)
            layer.append((child, mess, (trail, give, landing)))
    return layer


def _passes(trail: _Trail) -> list[Pass]:
    backwards = []
    while trail:
        trail, give, landing = trail
        backwards.append(as_pass(give, landing))
    return backwards[::-1]
