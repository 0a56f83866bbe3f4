"""Guides for a beam: a way for the round to go, and the heuristics for play that keeps to it."""

from itertools import islice
from typing import NamedTuple, Protocol

from ringtable.fringers.round import Round
from ringtable.fringers.solver.heuristics import Heuristic, Heuristics
from ringtable.fringers.solver.relaxed import Circle
from ringtable.fringers.solver.trees import Counts, leaving_trees


class Guide(Protocol):
    def heuristic(self, circle: Circle) -> Heuristic: ...

    def focus(self, circle: Circle) -> Circle:
        """The seats that may make a pass which does not lower the estimate."""


class Order(NamedTuple):
    """Seats leave in this order. It foresees passes to the right among the last three only."""

    order: Circle
    heuristics: Heuristics

    def heuristic(self, circle: Circle) -> Heuristic:
        return self.heuristics.for_order(circle, self.order)

    def focus(self, circle: Circle) -> Circle:
        return circle


def good_orders(position: Round, heuristics: Heuristics, count: int) -> list[Order]:
    """One for each of the cheapest trees."""
    orders = []
    for tree in islice(leaving_trees(Counts.of(position)), count):
        places = [
            *tree.leavers,
            *(at for at in range(len(position.circle)) if at not in tree.leavers),
        ]
        orders.append(Order(tuple(position.circle[at] - 1 for at in places), heuristics))
    return orders
