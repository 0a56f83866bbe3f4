"""How many loose rings cannot reach a hand that needs them in one pass, in every tree at once.

By Hall's theorem that is the most by which some hands' loose rings outnumber their needy
neighbours. A count is a list of sets of trees: those in which it is at most 0, at most 1 and so on.
"""

from collections.abc import Generator, Iterator, Sequence
from operator import and_, or_
from typing import NamedTuple, TypeAlias

from ringtable.fringers.solver.glitter.links import AllLinks

AtMost: TypeAlias = list[int]

_MOST_COUNTED = 3
"""For one colour. More count as this many, which keeps the bound true."""


class Colour(NamedTuple):
    """One colour at each seat: its loose rings, and whether another is settled there."""

    loose: Sequence[int]
    settled: Sequence[int]


class _Giver(NamedTuple):
    """`near` has the trees that link it to each needy hand: under its bit if a wearer, else 0."""

    rings: int
    near: dict[int, list[int]]


class Unmatched:
    """One colour's count, for each set of wearers that includes `start`."""

    def __init__(self, colour: Colour, links: AllLinks, start: int) -> None:
        self._every_tree = links.every_tree
        self._needy = [seat for seat, settled in enumerate(colour.settled) if not settled]
        self._givers: list[_Giver] = []
        self._mask = 0
        self._counts: dict[int, AtMost] = {}
        for seat, rings in enumerate(colour.loose):
            if rings:
                near = {1 << seat: [links.between(seat, other) for other in self._needy]}
                if seat != start:
                    near[0] = [links.trees_with[seat][other] for other in self._needy]
                self._givers.append(_Giver(rings, near))
                self._mask |= 1 << seat

    def work_out(self) -> Iterator[int]:
        """Yields the nodes that each step cost."""
        self._counts = yield from self._explore(self._givers, 0, [0] * len(self._needy))

    def given(self, wearers: int) -> AtMost:
        return self._counts[wearers & self._mask]

    def _explore(
        self, givers: list[_Giver], rings: int, reached: list[int]
    ) -> Generator[int, None, dict[int, AtMost]]:
        """The worst over every set of these givers, added to those chosen so far."""
        if not givers:
            return {0: self._excess(rings, reached)}
        if len(givers) == 1:
            yield 1
        giver, *others = givers
        without = yield from self._explore(others, rings, reached)
        counts = {}
        for wears, near in giver.near.items():
            together = list(map(or_, reached, near))
            chosen = yield from self._explore(others, rings + giver.rings, together)
            for wearers, count in chosen.items():
                counts[wearers | wears] = list(map(and_, count, without[wearers]))
        return counts

    def _excess(self, rings: int, reached: list[int]) -> AtMost:
        at_least = [self._every_tree] + [0] * rings
        for seen, trees in enumerate(reached, 1):
            # Counts too low to come near `rings` with the hands that remain are of no use.
            lowest = rings - _MOST_COUNTED - (len(reached) - seen)
            for count in range(min(seen, rings), max(0, lowest), -1):
                at_least[count] |= at_least[count - 1] & trees
        return [at_least[max(0, rings - excess)] for excess in range(_MOST_COUNTED)] + at_least[:1]


def total(counts: Sequence[AtMost]) -> AtMost:
    summed = counts[0]
    for count in counts[1:]:
        before, summed = summed, [0] * (len(summed) + len(count) - 1)
        for first, trees in enumerate(before):
            for second, others in enumerate(count):
                summed[first + second] |= trees & others
    return summed
