"""An easier game, in which a ring that will move again *floats*: it is in a hand, on no finger.

Any real win is a win here too, so what is too long here is too long in the real game. There are far
fewer positions, since no finger is chosen for a ring that only goes through a hand.
"""

from collections.abc import Iterator

from ringtable.fringers.cards import shared_start
from ringtable.fringers.rings import GLITTER, Hand, with_stack
from ringtable.fringers.solver.hands import SHIFTS, SearchHand, SearchSeat
from ringtable.fringers.solver.heuristics import Memo
from ringtable.fringers.solver.nodes import Node

_NO_FINGER = 0


class FloatingSeat(SearchSeat):
    """One player's goal, and the hands of the easier game that the search has seen there."""

    def __init__(self, start: SearchHand) -> None:
        super().__init__(start.seat.index, start.seat.card, start.seat.level)
        self._start = start.hand

    def lifted(self, real: SearchHand) -> SearchHand:
        """The hand in which a ring floats unless it lies as at the start or as in a goal."""
        stacks, floating = [], ""
        for stack, *others in zip(real.hand, self._start, *self.goals, strict=True):
            height = max(shared_start(stack, other) for other in others)
            stacks.append(stack[:height])
            floating += stack[height:]
        return self.holding(tuple(stacks), floating)

    def holding(self, stacks: Hand, floating: str) -> SearchHand:
        key = (*stacks, floating := "".join(sorted(floating)))
        if key not in self.seen:
            self.seen[key] = FloatingHand(self, stacks, floating)
        return self.seen[key]


class FloatingHand(SearchHand):
    __slots__ = ("_floating",)
    seat: FloatingSeat

    def __init__(self, seat: FloatingSeat, stacks: Hand, floating: str) -> None:
        self._floating = floating
        super().__init__(seat, stacks, floating)
        self.complete &= not floating
        self.glitter |= GLITTER in floating

    def _scores(self) -> tuple[int, int, int]:
        if not self._floating:
            return super()._scores()
        seat, ring = self.seat, self._floating[-1]
        without = seat.holding(self.hand, self._floating[:-1])
        added = (seat.kept if ring == GLITTER else seat.loose) << SHIFTS[ring]
        return without.histograms + added, without.keeps, without.disorder

    def _with(self, finger: int, stack: str) -> SearchHand:
        return self.seat.holding(with_stack(self.hand, finger, stack), self._floating)

    def _without_each(self) -> Iterator[tuple[int, str, SearchHand]]:
        yield from super()._without_each()
        for ring in dict.fromkeys(self._floating):
            rest = self._floating.replace(ring, "", 1)
            yield _NO_FINGER, ring, self.seat.holding(self.hand, rest)

    def _with_ring(self, ring: str) -> Iterator[tuple[int, SearchHand]]:
        for finger in self.seat.open:
            stack = self.hand[finger - 1] + ring
            if any(goal[finger - 1].startswith(stack) for goal in self.seat.goals):
                yield finger, self._with(finger, stack)
        yield _NO_FINGER, self.seat.holding(self.hand, self._floating + ring)


class FloatingGame:
    """Turns the nodes of a real search into those of the easier game."""

    def __init__(self, start: Node) -> None:
        self._seats = [FloatingSeat(hand) for hand in start.hands]
        self._hands = Memo[SearchHand, SearchHand](lambda h: self._seats[h.seat.index].lifted(h))

    def rough_bytes(self) -> int:
        return sum(seat.rough_bytes() for seat in self._seats)

    def node(self, real: Node) -> Node:
        hands = tuple(self._hands[hand] for hand in real.hands)
        identity = real.identity + sum(self._hands[h].identity - h.identity for h in real.hands)
        return Node(hands, real.circle, identity, sum(hands[s].histograms for s in real.circle))
