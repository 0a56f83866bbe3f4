"""The best orders in which to leave the relaxed game, by dynamic programming over circles."""

from collections.abc import Sequence
from random import Random

from ringtable.fringers.round import LAST_TO_STAY
from ringtable.fringers.solver.heuristics import Heuristics
from ringtable.fringers.solver.relaxed import Circle, departures, leave


class LeavingOrders:
    """`least` is the relaxed game's cost under the best order."""

    def __init__(self, circle: Circle, histograms: Sequence[int], heuristics: Heuristics) -> None:
        self._circle = circle
        self._choices: dict[Circle, dict[int, int]] = {}
        self._costs: dict[Circle, int] = {}
        self.least = self._explore(circle, histograms, heuristics)

    def __len__(self) -> int:
        """How many circles were looked at."""
        return len(self._costs)

    def draw(self, rng: Random, slack: int) -> Circle:
        """A random order of all the seats that costs at most `slack` more than the best."""
        circle, order = self._circle, []
        while len(circle) > LAST_TO_STAY:
            choices, least = self._choices[circle], self._costs[circle]
            seat = rng.choice([seat for seat in circle if choices[seat] <= least + slack])
            slack -= choices[seat] - least
            order.append(seat)
            circle = departures(circle)[seat].rest
        return (*order, *circle)

    def _explore(self, circle: Circle, histograms: Sequence[int], heuristics: Heuristics) -> int:
        # Histograms depend on who has left but not on their order, so a circle is a whole state.
        costs = self._costs
        if len(circle) == LAST_TO_STAY:
            costs[circle] = heuristics.for_order(circle).estimate(histograms)
            return costs[circle]
        choices = self._choices[circle] = {}
        for seat, departure in departures(circle).items():
            cost, rest = 0, []
            for histogram in histograms:
                passes, after = leave(histogram, departure)
                cost += passes
                rest.append(after)
            if (later := costs.get(departure.rest)) is None:
                later = self._explore(departure.rest, rest, heuristics)
            choices[seat] = cost + later
        costs[circle] = min(choices.values())
        return costs[circle]
