"""The outlines that are still to be tried, in two orders: for the bound, and for an early win."""

from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from ringtable.fringers.solver.outlines.outline import Outline

INFINITY = 10_000
_UNMADE_PER_PASS = 3
"""This many passes that a trial did not get to make are expected to need one more."""


@dataclass(slots=True)
class _Entry:
    """`rank` is the outline's passes, or more if it has been put off."""

    outline: Outline
    rank: int
    taken: bool = False


class Frontier:
    def __init__(self) -> None:
        self._by_rank: list[tuple[int, int, _Entry]] = []
        self._by_promise: list[tuple[int, int, _Entry]] = []
        self._newest_first = count(0, -1)

    def __len__(self) -> int:
        """About how many outlines it holds."""
        return max(len(self._by_rank), len(self._by_promise))

    @property
    def least_rank(self) -> int:
        while self._by_rank and self._by_rank[0][2].taken:
            heappop(self._by_rank)
        return self._by_rank[0][0] if self._by_rank else INFINITY

    def add(self, outlines: list[Outline], least_rank: int, unmade: int | None = None) -> None:
        """`unmade` counts the passes that their parent's trial did not get to make."""
        for outline in reversed(outlines):
            entry, age = _Entry(outline, max(outline.passes, least_rank)), next(self._newest_first)
            heappush(self._by_rank, (entry.rank, age, entry))
            if unmade is not None:
                heappush(self._by_promise, (entry.rank * _UNMADE_PER_PASS + unmade, age, entry))

    def take_cheapest(self, to_beat: int) -> tuple[Outline, int] | None:
        """With its rank, which is below `to_beat`."""
        return _take(self._by_rank, to_beat) if self.least_rank < to_beat else None

    def take_promising(self, to_beat: int) -> tuple[Outline, int] | None:
        return _take(self._by_promise, to_beat)


def _take(heap: list[tuple[int, int, _Entry]], to_beat: int) -> tuple[Outline, int] | None:
    while heap:
        entry = heappop(heap)[2]
        if not entry.taken and entry.rank < to_beat:
            entry.taken = True
            return entry.outline, entry.rank
    return None
