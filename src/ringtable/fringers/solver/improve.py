"""A first plan, and shorter ones from replanning the best so far with other orders of leaving."""

from random import Random

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import Round
from ringtable.fringers.solver.beam import Beam, beam_search
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.nodes import Node, SearchCache
from ringtable.fringers.solver.orders import LeavingOrders

_FIRST_BEAMS = (Beam(1), *(Beam(2**power, weight) for power in range(12) for weight in (3, 1)))
"""Counting passes alone can loop beside a tall stack, so later tries weigh disorder more."""
_DETOURS = 30
_NARROWEST = 3
_WIDEST = 400
_NODES_PER_WIDENING = 8
"""The beam widens by one after this many nodes for each pass of the plan."""
_MOST_SLACK = 3
_CIRCLES_PER_NODE = 3
_GLITTER_SAVING = 3
"""How far passes to the right may beat an estimate that does not foresee them."""
_MOST_BYTES = 100_000_000


class PlanImprover:
    """`relaxed` is the cost of the relaxed game: a lower bound, unless there is a glitter ring."""

    def __init__(self, position: Round, budget: Budget) -> None:
        self._position = position
        self._budget = budget
        self._rng = Random(0)
        self._cache = SearchCache(position.deal)
        self._orders = self._orders_from(self._cache.node(position))
        self.relaxed = self._orders.least

    def first_plan(self) -> list[Pass] | None:
        """A win, whatever the budget."""
        for attempt, beam in enumerate(_FIRST_BEAMS, 2):
            plan = beam_search(
                self._cache.node(self._position),
                self._cache.heuristics,
                self._orders.draw(self._rng, 0),
                beam,
                longest=attempt * (self.relaxed + _DETOURS),
                budget=Budget(None),
            )
            if plan is not None:
                return plan
        return None

    def improve(self, plan: list[Pass]) -> list[Pass]:
        """One attempt, from the start or from part of the way. An equal plan is taken too."""
        if self._cache.rough_bytes() > _MOST_BYTES:
            self._cache = SearchCache(self._position.deal)
        rng, budget = self._rng, self._budget
        cut = rng.randrange(len(plan) * 2 // 3 + 1) if rng.randrange(2) else 0
        node = self._cache.node(self._position.play(plan[:cut]))
        orders = self._orders_from(node) if cut else self._orders
        budget.spend(1 + cut // 4 + (len(orders) // _CIRCLES_PER_NODE if cut else 0))
        longest = len(plan) - cut + _GLITTER_SAVING * self._position.deal.bling
        room = longest - orders.least
        if room <= 0:
            return plan
        rest = beam_search(
            node,
            self._cache.heuristics,
            orders.draw(rng, min(room - 1, rng.randrange(_MOST_SLACK + 1))),
            Beam(min(_WIDEST, _NARROWEST + budget.spent // (len(plan) * _NODES_PER_WIDENING))),
            longest=longest,
            budget=budget,
        )
        return plan if rest is None or cut + len(rest) > len(plan) else plan[:cut] + rest

    def _orders_from(self, node: Node) -> LeavingOrders:
        return LeavingOrders(node.circle, node.histograms(), self._cache.heuristics)
