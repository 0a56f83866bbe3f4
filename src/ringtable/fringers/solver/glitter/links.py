"""Who comes to be beside whom, in each tree of `trees.py`, for all of them at once."""

from functools import cache, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from ringtable.fringers.round import LAST_TO_STAY


class Links(NamedTuple):
    """For each seat, the sets of those that are ever its neighbour, on either side."""

    left: list[int]
    right: list[int]

    def skipped(self, giver: int, receiver: int) -> int:
        """The seats that have left before a pass between these two."""
        right, left = (giver, receiver) if self.left[giver] >> receiver & 1 else (receiver, giver)
        return (1 << left) - (2 << right) + ((1 << len(self.left)) - 1) * (left < right)


class AllLinks:
    """The trees of leaving for a number of seats. A set of trees is an integer's bits."""

    def __init__(self, seats: int) -> None:
        self._seats = seats
        gap = self._within = cache(self._gap)
        self._trees = [
            first | second | third
            for a, b, c in combinations(range(seats), LAST_TO_STAY)
            for first in gap(a, b - a)
            for second in gap(b, c - b)
            for third in gap(c, a + seats - c)
        ]
        self.every_tree = (1 << len(self._trees)) - 1
        pairs = seats * seats
        digits = "".join([f"{tree:0{pairs}b}" for tree in self._trees])[::-1]
        self.trees_with = [
            [int(digits[right * seats + left :: pairs], 2) for left in range(seats)]
            for right in range(seats)
        ]
        """By a seat and another, the trees in which the second is ever left of the first."""

    def of_tree(self, number: int) -> Links:
        seats, tree = self._seats, self._trees[number]
        left = [tree >> seat * seats & (1 << seats) - 1 for seat in range(seats)]
        right = [0] * seats
        for seat, others in enumerate(left):
            for other in members(others):
                right[other] |= 1 << seat
        return Links(left, right)

    def between(self, seat: int, other: int) -> int:
        """The trees in which the two are ever neighbours."""
        return self.trees_with[seat][other] | self.trees_with[other][seat]

    def joining(self, start: int, seats: int) -> int:
        """The trees whose links among these seats lead from `start` to all of them."""
        reached, changed = {start: self.every_tree}, {start}
        while changed:
            seat = changed.pop()
            for other in members(seats):
                known = reached.get(other, 0)
                if (more := known | reached[seat] & self.between(seat, other)) != known:
                    reached[other] = more
                    changed.add(other)
        return reduce(and_, (reached.get(seat, 0) for seat in members(seats)))

    def _gap(self, right: int, span: int) -> list[int]:
        """The links that arise as the seats leave from between `right` and one `span` further."""
        seats = self._seats
        closing = 1 << right * seats + (right + span) % seats
        return [
            closing | first | second
            for step in range(1, span)
            for first in self._within(right, step)
            for second in self._within((right + step) % seats, span - step)
        ] or [closing]


all_links = cache(AllLinks)


@cache
def members(seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats.bit_length()) if seats >> seat & 1)
