"""A first plan, and shorter ones from replanning the best so far, or its end, with other guides."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import LAST_TO_STAY, Round
from ringtable.fringers.solver.beam import Beam, beam_search
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.glitter.route import Route
from ringtable.fringers.solver.glitter.search import Candidate
from ringtable.fringers.solver.glitter.stages import Stages, draw_stages
from ringtable.fringers.solver.guides import Guide, good_orders
from ringtable.fringers.solver.nodes import Node, SearchCache

_G = TypeVar("_G", bound=Guide)
_FIRST_BEAMS = (Beam(1), *(Beam(2**power, weight) for power in range(12) for weight in (3, 1)))
"""Counting passes alone can loop beside a tall stack, so later tries weigh disorder more."""
_GLITTER_BEAM = Beam(4)
"""Goes first among three, where one line alone can pass a ring to and fro for dozens of moves."""
_DETOURS = 30
_NARROWEST = 3
_WIDEST = 400
_NODES_PER_WIDENING = 8
"""An order's beam widens by one after this many nodes for each pass of the plan."""
_ROUTE_BEAM = Beam(12)
"""Routes differ so much that many narrow beams do better than a few wide ones."""
_ORDERS = 12
_ORDERS_COMPARED = 3
_CANDIDATES = 80
_ROUTES_COMPARED = 5
_NEW_ROUTES_PER_REPLANNING = 4
_GLITTER_SAVING = 3
"""How far passes to the right may beat an estimate that does not foresee them."""
_MOST_BYTES = 100_000_000


class PlanImprover:
    def __init__(self, position: Round, budget: Budget) -> None:
        self._position = position
        self._budget = budget
        self._rng = Random(0)
        self._cache = SearchCache(position.deal)
        self._tried: set[Stages] = set()
        self._best_stages: Stages = ()

    def first_plan(self) -> list[Pass] | None:
        """A win, whatever the budget."""
        node = self._cache.node(self._position)
        estimate, guide = _best(good_orders(self._position, self._cache.heuristics, _ORDERS), node)
        beams = _FIRST_BEAMS
        if self._position.deal.bling and len(node.circle) == LAST_TO_STAY:
            beams = (_GLITTER_BEAM, *beams[1:])
        for attempt, beam in enumerate(beams, 2):
            longest = attempt * (estimate + _DETOURS)
            plan = beam_search(node, guide, beam, longest=longest, budget=Budget(None))
            if plan is not None:
                return plan
        return None

    def improve(self, plan: list[Pass], candidates: Sequence[Candidate]) -> list[Pass]:
        """One attempt. An equal plan is taken too. `candidates` give routes, with Bling-Bling."""
        if self._cache.rough_bytes() > _MOST_BYTES:
            self._cache = SearchCache(self._position.deal)
        rng = self._rng
        if candidates and rng.randrange(_NEW_ROUTES_PER_REPLANNING + 1):
            drawn = rng.choices(candidates[:_CANDIDATES], k=_ROUTES_COMPARED)
            circle = self._cache.node(self._position).circle
            routes = [
                draw_stages(circle, each.links, rng.choice(each.walks), rng) for each in drawn
            ]
            if untried := [stages for stages in routes if stages not in self._tried]:
                return self._by_route(plan, 0, untried)
        cut = rng.randrange(len(plan) * 2 // 3 + 1)
        if self._best_stages and rng.randrange(2):
            return self._by_route(plan, cut, [self._best_stages])
        return self._by_order(plan, cut * rng.randrange(2))

    def _by_order(self, plan: list[Pass], cut: int) -> list[Pass]:
        position, budget = self._position.play(plan[:cut]), self._budget
        node = self._cache.node(position)
        orders = good_orders(position, self._cache.heuristics, _ORDERS)
        estimate, order = _best(self._rng.choices(orders, k=_ORDERS_COMPARED), node)
        budget.spend(cut // 4 + _ORDERS_COMPARED * len(node.circle))
        longest = len(plan) - cut + _GLITTER_SAVING * position.deal.bling
        if estimate >= longest:
            return plan
        beam = Beam(min(_WIDEST, _NARROWEST + budget.spent // (len(plan) * _NODES_PER_WIDENING)))
        rest = beam_search(node, order, beam, longest=longest, budget=budget)
        return plan if rest is None or cut + len(rest) > len(plan) else plan[:cut] + rest

    def _by_route(self, plan: list[Pass], cut: int, routes: list[Stages]) -> list[Pass]:
        node, budget = self._cache.node(self._position.play(plan[:cut])), self._budget
        _, route = _best([Route(stages, self._cache.heuristics) for stages in routes], node)
        self._tried.add(route.stages)
        budget.spend(cut // 4 + len(routes) * len(node.circle))
        rest = beam_search(node, route, _ROUTE_BEAM, longest=len(plan) - cut, budget=budget)
        if rest is None:
            return plan
        self._best_stages = route.stages
        return plan[:cut] + rest


def _best(guides: Sequence[_G], node: Node) -> tuple[int, _G]:
    """The least estimate, and its guide."""
    estimates = [guide.heuristic(node.circle).estimate(node.histograms()) for guide in guides]
    return min(estimates), guides[estimates.index(min(estimates))]
