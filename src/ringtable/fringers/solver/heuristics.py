"""Heuristics: estimates of the passes still needed, as lazily filled tables.

The colours share a *scenario*: who leaves when, and who wears the glitter ring at the end. A
heuristic maps a histogram to its cost in each of several scenarios, packed into the lanes of one
integer. Adding the colours' integers adds all lanes at once, and the estimate is the smallest lane.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Self, TypeVar

from ringtable.fringers.round import LAST_TO_STAY
from ringtable.fringers.solver.relaxed import (
    WEARERS,
    Circle,
    departures,
    ending_costs,
    leave,
    loose_rings,
)

_K = TypeVar("_K")
_V = TypeVar("_V")
_LANE_BITS = 12
_LANE_MASK = (1 << _LANE_BITS) - 1
_FREE_CIRCLE = 4
_BOUNDED_CIRCLE = 5


class Memo(dict[_K, _V]):
    """Caches a function. A hit costs only a dict lookup."""

    def __init__(self, compute: Callable[[_K], _V]) -> None:
        self._compute = compute

    def __missing__(self, key: _K) -> _V:
        value = self[key] = self._compute(key)
        return value


class Heuristic(NamedTuple):
    lanes: int
    costs: Memo[int, int]
    least: Memo[int, int]

    @classmethod
    def of(cls, lanes: int, cost: Callable[[int], int]) -> Self:
        """`cost` packs a histogram's lanes."""
        shifts = range(0, lanes * _LANE_BITS, _LANE_BITS)
        least = Memo[int, int](lambda packed: min([packed >> at & _LANE_MASK for at in shifts]))
        return cls(lanes, Memo(cost), least)

    def estimate(self, histograms: Iterable[int]) -> int:
        return self.least[sum(map(self.costs.__getitem__, histograms))]


class Heuristics:
    """Builds and caches the heuristics of one round."""

    def __init__(self, *, bling: bool) -> None:
        self._bling = bling
        self._made: dict[tuple[Circle, Circle], Heuristic] = {}

    def __len__(self) -> int:
        """How many results they hold."""
        return sum(len(heuristic.costs) + len(heuristic.least) for heuristic in self._made.values())

    def for_order(self, circle: Circle, order: Circle = ()) -> Heuristic:
        """For players who leave in this order. With none, or with few left, in any order."""
        free = len(circle) <= _FREE_CIRCLE
        order = () if free else tuple(seat for seat in order if seat in circle)
        if (circle, order) not in self._made:
            last = len(circle) == LAST_TO_STAY
            made = self._ending(circle) if last else self._leaving(circle, order)
            self._made[circle, order] = made
        return self._made[circle, order]

    def admissible(self, circle: Circle) -> Heuristic:
        """One that never overestimates. `leave` knows nothing of passes to the right."""
        if len(circle) > (LAST_TO_STAY if self._bling else _BOUNDED_CIRCLE):
            return Heuristic.of(1, lambda histogram: loose_rings(histogram, circle))
        return self.for_order(circle)

    def _ending(self, circle: Circle) -> Heuristic:
        bling = self._bling
        lanes = len(WEARERS) if bling else 1
        return Heuristic.of(lanes, lambda rings: pack(ending_costs(rings, circle, bling=bling)))

    def _leaving(self, circle: Circle, order: Circle) -> Heuristic:
        branches = []
        lanes = 0
        for seat in order[:1] or circle:
            departure = departures(circle)[seat]
            rest = self.for_order(departure.rest, order)
            branches.append((departure, rest.costs, pack([1] * rest.lanes), lanes * _LANE_BITS))
            lanes += rest.lanes

        def cost(histogram: int) -> int:
            packed = 0
            for departure, later, every_lane, shift in branches:
                passes, after = leave(histogram, departure)
                packed += passes * every_lane + later[after] << shift
            return packed

        return Heuristic.of(lanes, cost)


def pack(costs: Iterable[int]) -> int:
    return sum(cost << lane * _LANE_BITS for lane, cost in enumerate(costs))
