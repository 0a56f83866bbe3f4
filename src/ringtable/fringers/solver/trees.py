"""Every way for seats to leave, the cheapest first, when only the numbers of rings matter.

A seat's *level* in a colour fixes how many such rings it takes and gives: see `Counts`.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations, count
from typing import NamedTuple, Self, TypeAlias

from ringtable.fringers.rings import COLOURS
from ringtable.fringers.round import LAST_TO_STAY, Round

Levels: TypeAlias = tuple[int, ...]
"""One for each colour."""


class Counts(NamedTuple):
    """At level `x`, a seat takes `surplus[seat - 1] + x` rings and gives `surplus[seat] + x`."""

    loose: list[Levels]
    settled: list[Levels]
    surplus: list[Levels]
    """How many rings too many the seats up to each one hold together."""

    @classmethod
    def of(cls, position: Round) -> Self:
        loose, settled, surplus = [], [], [(0,) * len(COLOURS)]
        for seat in position.circle:
            stacks = list(zip(position.hands[seat - 1], position.settled(seat), strict=True))
            loose.append(_by_colour(worn[height:] for worn, height in stacks))
            settled.append(_by_colour(worn[:height] for worn, height in stacks))
            each = zip(surplus[-1], loose[-1], settled[-1], strict=True)
            surplus.append(tuple(sum(rings) - 1 for rings in each))
        return cls(loose, settled, surplus[1:])

    def lowest(self, seat: int) -> Levels:
        """The levels at which a seat just gets the colours that it has not settled."""
        each = zip(self.settled[seat], self.surplus[seat - 1], strict=True)
        return tuple(1 - settled - ahead for settled, ahead in each)


class Leaver(NamedTuple):
    """A seat's neighbours as it leaves, and the first of those to leave, which is its `parent`."""

    right: int
    left: int
    parent: int


class Tree(NamedTuple):
    """The last three have no entry in `leavers`, and count as one parent after the last seat.

    `leavers` is in an order in which they can leave. `levels` has the last three's at the end.
    """

    passes: int
    leavers: dict[int, Leaver]
    levels: list[Levels]


class _Gap(NamedTuple):
    """The seats that leave from between `right` and the seat `span` places to its left."""

    right: int
    span: int
    parent: int


def leaving_trees(counts: Counts) -> Iterator[Tree]:
    seats = len(counts.surplus)
    lowest = [counts.lowest(seat) for seat in range(seats)]
    levels, least = _gap_costs(lowest)
    last_levels = _highest(*lowest)
    fixed = sum(map(sum, counts.surplus)) + LAST_TO_STAY * sum(last_levels)
    newest_first = count(0, -1)
    heap: list[tuple[int, int, list[_Gap], list[tuple[int, _Gap]]]] = []
    for first, second, third in combinations(range(seats), LAST_TO_STAY):
        ends = (first, second), (second, third), (third, first + seats)
        gaps = [_Gap(right, left - right, seats) for right, left in ends]
        heap.append((fixed + sum(least[gap[:2]] for gap in gaps), next(newest_first), gaps, []))
    heapify(heap)
    while heap:
        passes, _, gaps, filled = heappop(heap)
        if gaps := [gap for gap in gaps if gap.span > 1]:
            gap = gaps.pop()
            others = passes - least[gap[:2]] + sum(levels[gap[:2]])
            for step in range(1, gap.span):
                last = (gap.right + step) % seats
                halves = [_Gap(gap.right, step, last), _Gap(last, gap.span - step, last)]
                total = others + least[halves[0][:2]] + least[halves[1][:2]]
                heappush(heap, (total, next(newest_first), gaps + halves, [(last, gap), *filled]))
            continue
        leavers = {s: Leaver(g.right, (g.right + g.span) % seats, g.parent) for s, g in filled}
        own = {seat: levels[gap[:2]] for seat, gap in filled}
        yield Tree(passes, leavers, [own.get(seat, last_levels) for seat in range(seats + 1)])


def _gap_costs(
    lowest: Sequence[Levels],
) -> tuple[dict[tuple[int, int], Levels], dict[tuple[int, int], int]]:
    """For each gap, the levels of the last to leave it, and the least sum of all its levels."""
    seats = len(lowest)
    levels: dict[tuple[int, int], Levels] = {}
    least = {(right, 1): 0 for right in range(seats)}
    for span in range(2, seats - 1):
        for right in range(seats):
            added = lowest[(right + span - 1) % seats]
            levels[right, span] = _highest(levels.get((right, span - 1), added), added)
            least[right, span] = sum(levels[right, span]) + min(
                least[right, step] + least[(right + step) % seats, span - step]
                for step in range(1, span)
            )
    return levels, least


def _by_colour(stacks: Iterable[str]) -> Levels:
    return tuple(map("".join(stacks).count, COLOURS))


def _highest(*levels: Levels) -> Levels:
    return tuple(map(max, *levels))
