"""A route: who wears the glitter ring and who leaves, in order, as heuristics for a beam."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from ringtable.fringers.round import LAST_TO_STAY
from ringtable.fringers.solver.glitter.stages import Stage, Stages
from ringtable.fringers.solver.heuristics import Heuristic, Heuristics, Memo, pack
from ringtable.fringers.solver.relaxed import (
    IS_GLITTER,
    WEARERS,
    Circle,
    Departure,
    departures,
    ending_costs,
    leave,
    pass_right,
    rings_at,
)


class _Costs(NamedTuple):
    """From a stage's first wearer on: a colour's passes, and the glitter ring's."""

    colour: Memo[int, int]
    walk: int
    heuristic: Heuristic


class Route:
    """A `Guide`. Each of its heuristics has a lane for each wearer of its stage."""

    def __init__(self, stages: Stages, others: Heuristics) -> None:
        self._order = tuple(stage.leaver for stage in stages if stage.leaver is not None)
        self.stages = stages
        self._others = others
        self._made: dict[tuple[Circle, Stages], _Costs] = {}

    def heuristic(self, circle: Circle) -> Heuristic:
        if len(circle) > LAST_TO_STAY and (stages := self._remaining(circle)):
            return self._costs(circle, stages).heuristic
        return self._others.for_order(circle, self._order)

    def focus(self, circle: Circle) -> Circle:
        """The next to leave and its right neighbour.

        A beam would otherwise put off a hard stage, and waste passes on tidying other hands.
        """
        leaver = next((seat for seat in self._order if seat in circle), None)
        if leaver is None or len(circle) <= LAST_TO_STAY + 1:
            return circle
        return circle[circle.index(leaver) - 1], leaver

    def _remaining(self, circle: Circle) -> Stages:
        """No stages, if a seat has left that was to stay or to be a wearer."""
        stages: list[Stage] = []
        wearers: tuple[int, ...] = ()
        for stage in dropwhile(lambda stage: stage.leaver not in circle, self.stages):
            wearers += stage.wearers[bool(wearers) :]
            if stage.leaver is None or stage.leaver in circle:
                stages.append(Stage(wearers, stage.leaver))
                wearers = ()
        fits = len(circle) - len(stages) + 1 == LAST_TO_STAY
        return tuple(stages) if fits and all({*s.wearers} <= {*circle} for s in stages) else ()

    def _costs(self, circle: Circle, stages: Stages) -> _Costs:
        if (circle, stages) in self._made:
            return self._made[circle, stages]
        wearers, leaver = stages[0]
        if leaver is None:
            lane = WEARERS.index(tuple(sorted(set(map(circle.index, wearers)))))
            colour = Memo[int, int](lambda rings: ending_costs(rings, circle, bling=True)[lane])
            costs = _Costs(colour, len(wearers) - 1, self._others.for_order(circle))
        else:
            departure = departures(circle)[leaver]
            colour, walk, _ = self._costs(departure.rest, stages[1:])
            colour = _after_leaving(departure, colour)
            lanes = [colour := _with_passes_right(circle, seat, colour) for seat in wearers[::-1]]
            heuristic = _heuristic(circle, wearers[::-1], lanes, walk)
            costs = _Costs(colour, walk + len(wearers) - 1, heuristic)
        self._made[circle, stages] = costs
        return costs


def _after_leaving(departure: Departure, later: Memo[int, int]) -> Memo[int, int]:
    def cost(histogram: int) -> int:
        passes, after = leave(histogram, departure)
        return passes + later[after]

    return Memo(cost)


def _with_passes_right(circle: Circle, wearer: int, later: Memo[int, int]) -> Memo[int, int]:
    right = circle[circle.index(wearer) - 1]

    def cost(histogram: int) -> int:
        after = pass_right(histogram, wearer, right)
        return later[histogram] if after is None else min(later[histogram], 1 + costs[after])

    costs = Memo(cost)
    return costs


def _heuristic(
    circle: Circle, last_first: Sequence[int], lanes: list[Memo[int, int]], walk: int
) -> Heuristic:
    """In each lane the glitter ring goes to one of the wearers, and from there by the route."""

    def cost(histogram: int) -> int:
        if histogram < IS_GLITTER:
            return pack([lane[histogram] for lane in lanes])
        at = next(index for index, seat in enumerate(circle) if rings_at(histogram, seat))
        away = (abs(circle.index(seat) - at) for seat in last_first)
        return pack(min(n, len(circle) - n) + rest for rest, n in enumerate(away, walk))

    return Heuristic.of(len(lanes), cost)
