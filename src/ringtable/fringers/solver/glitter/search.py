"""Pairs of a tree and a set of wearers, the cheapest first. Each gives a bound, and routes."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ringtable.fringers.rings import wears_glitter
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.glitter.assignment import distances, fewest_passes
from ringtable.fringers.solver.glitter.links import Links, all_links
from ringtable.fringers.solver.glitter.matching import Colour, Unmatched, total
from ringtable.fringers.solver.glitter.walks import Walk, shortest_walks
from ringtable.fringers.solver.trees import Counts

_INFINITY = 10_000
_ENOUGH_CANDIDATES = 500
_MOST_RETURNS = 2
"""Walks are looked for up to this many passes longer than one visit to each wearer."""


class Candidate(NamedTuple):
    """No win with this tree and these wearers has fewer than `passes`."""

    passes: int
    links: Links
    wearers: int
    walks: list[Walk]
    walked: int
    """The fewest passes of the glitter ring."""


class GlitterSearch:
    """No win takes fewer than `bound` passes. `candidates` are those found, the cheapest first."""

    def __init__(self, position: Round, budget: Budget) -> None:
        self._budget = budget
        hands = [position.hands[seat - 1] for seat in position.circle]
        self._seats = len(hands)
        self._start = list(map(wears_glitter, hands)).index(True)
        loose, settled, _ = Counts.of(position)
        self._colours = list(map(Colour, zip(*loose, strict=True), zip(*settled, strict=True)))
        self._loose = sum(sum(colour.loose) for colour in self._colours)
        self._passes = self._loose
        self._ceiling = _INFINITY
        self.candidates: list[Candidate] = []
        self._steps = self._search()

    @property
    def bound(self) -> int:
        return min(self._passes, self._ceiling)

    @property
    def is_bound_final(self) -> bool:
        """Whether the bound can rise no further."""
        return self._passes >= self._ceiling

    def advance(self, nodes: int) -> None:
        """Work for some nodes. A budget too small to get anywhere is left to other searches."""
        has_enough = self.is_bound_final and len(self.candidates) >= _ENOUGH_CANDIDATES
        if has_enough or self._budget.spent < 2**self._seats:
            return
        pause_at = self._budget.spent + nodes
        while self._budget.spent < pause_at and (spent := next(self._steps, 0)):
            if not self._budget.spend(spent):
                return

    def _search(self) -> Iterator[int]:
        """Yields the nodes that each step cost. Cheap estimates put off the dearer ones."""
        every, unmatched = all_links(self._seats), []
        for colour in self._colours:
            unmatched.append(Unmatched(colour, every, self._start))
            yield from unmatched[-1].work_out()
        estimated: dict[int, list[tuple[int, int]]] = defaultdict(list)
        walked: dict[int, list[Candidate]] = defaultdict(list)
        for others in count():
            self._passes = passes = self._loose + others
            for wearers in range(1 << self._seats):
                if wearers >> self._start & 1 and wearers.bit_count() == others + 1:
                    untried = every.joining(self._start, wearers)
                    for extra, trees in enumerate(total([u.given(wearers) for u in unmatched])):
                        estimated[passes + extra].append((wearers, trees & untried))
                        untried &= ~trees
                    yield others + 1
            if not estimated and not walked:
                self._passes = _INFINITY
                return
            yield from map(self._assign, walked.pop(passes, []))
            for wearers, trees in estimated.pop(passes, []):
                for tree in _numbers(trees):
                    candidate = self._walk(every.of_tree(tree), wearers)
                    if candidate.passes == passes:
                        yield self._assign(candidate)
                    else:
                        walked[candidate.passes].append(candidate)
                    yield 1

    def _walk(self, links: Links, wearers: int) -> Candidate:
        least = wearers.bit_count() - 1
        walks = shortest_walks(links, self._start, wearers, least + _MOST_RETURNS)
        walked = len(walks[0]) - 1 if walks else least + _MOST_RETURNS + 1
        return Candidate(self._passes + walked - least, links, wearers, walks, walked)

    def _assign(self, candidate: Candidate) -> int:
        _, links, wearers, walks, walked = candidate
        between = distances(links, wearers)
        passes = walked + sum(fewest_passes(colour, between) for colour in self._colours)
        self._ceiling = min(self._ceiling, passes)
        if walks:
            insort(self.candidates, candidate._replace(passes=passes), key=lambda c: c.passes)
        return self._seats


def _numbers(trees: int) -> Iterator[int]:
    while trees:
        yield (number := trees.bit_length() - 1)
        trees ^= 1 << number
