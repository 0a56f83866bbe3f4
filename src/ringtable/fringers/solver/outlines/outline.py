"""An outline: a tree of leaving, and a range for each choice that a win with that tree makes.

The choices are numbers in one list, and a search only ever raises one or caps it:
- each seat's *level* in each colour;
- which of a seat's arrivals of each colour is the one that *stays*, from 1;
- which *base* each wanted stack is built on;
- which of its seat's passes of its colour each ring *goes* with, from 1.
"""

from __future__ import annotations

from itertools import accumulate, chain
from typing import NamedTuple, TypeAlias

from ringtable.fringers.rings import COLOURS
from ringtable.fringers.round import LAST_TO_STAY, Round
from ringtable.fringers.solver.outlines.tasks import Tasks, tasks_of, wanted_stacks
from ringtable.fringers.solver.trees import Counts, Tree

Raise: TypeAlias = tuple[int, int]
"""A choice's index, and the least value that it is to have."""

WIDTH = len(COLOURS)
_NO_CAP = 10_000


class Choices:
    """Where each seat's choices begin in an outline's lists, and what they are chosen from."""

    def __init__(self, position: Round) -> None:
        deal, circle = position.deal, position.circle
        self.seats = seats = len(circle)
        self.counts = Counts.of(position)
        self.hands = [position.hands[seat - 1] for seat in circle]
        self.stacks = [
            wanted_stacks(hand, deal.card(seat), deal.level)
            for seat, hand in zip(circle, self.hands, strict=True)
        ]
        self.stays = [WIDTH * (seats + 1 + seat) for seat in range(seats)]
        self.bases = [WIDTH * (2 * seats + 1 + seat) for seat in range(seats)]
        sizes = (len("".join(hand)) for hand in self.hands)
        self.goes = list(accumulate(sizes, initial=WIDTH * (3 * seats + 1)))
        self.rings = [
            (seat, COLOURS.index(ring))
            for seat, hand in enumerate(self.hands)
            for worn in hand
            for ring in reversed(worn)
        ]
        # A ring cannot go before those of its colour above it.
        earliest = [
            worn[at:].count(worn[at])
            for hand in self.hands
            for worn in hand
            for at in reversed(range(len(worn)))
        ]
        self._lowest = [1] * WIDTH * seats + [0] * WIDTH * seats + earliest
        self._tasks: dict[tuple[int, ...], Tasks] = {}

    def outline(self, tree: Tree) -> Outline:
        """The one that covers every win with this tree."""
        low = [*chain(*tree.levels), *self._lowest]
        cap = [_NO_CAP] * len(low)
        for at, stacks in zip(self.bases, self.stacks, strict=True):
            cap[at : at + len(stacks)] = [len(stack.bases) - 1 for stack in stacks]
        levels = [
            WIDTH * (seat if seat in tree.leavers else self.seats) for seat in range(self.seats)
        ]
        return Outline(self, tree, levels, tree.passes, low, cap)

    def tasks(self, seat: int, low: list[int]) -> Tasks:
        stacks, at = self.stacks[seat], self.bases[seat]
        key = (seat, *low[at : at + len(stacks)])
        if key not in self._tasks:
            self._tasks[key] = tasks_of(self.hands[seat], stacks, key[1:])
        return self._tasks[key]


class Outline(NamedTuple):
    """Covers the wins whose choices lie from `low` to `cap`. None has fewer than `passes`."""

    choices: Choices
    tree: Tree
    levels: list[int]
    """Where each seat's levels begin. The last three share theirs."""
    passes: int
    low: list[int]
    cap: list[int]

    def to_take(self, seat: int, colour: int, takes: int) -> Raise:
        """The level at which a seat takes this many rings of a colour."""
        return self.levels[seat] + colour, takes - self.choices.counts.surplus[seat - 1][colour]

    def follow(self, index: int, value: int) -> tuple[int, dict[int, int]] | None:
        """The passes after a raise, and every choice that rises with it. None if one is capped."""
        if value > self.cap[index]:
            return None
        passes, raised, last = self.passes, {}, self.choices.seats
        for at, level in self._levels_for(index, value):
            while level > self.low[at]:
                if level > self.cap[at]:
                    return None
                raised[at] = level
                seat, colour = divmod(at, WIDTH)
                passes += (level - self.low[at]) * (LAST_TO_STAY if seat == last else 1)
                if seat == last:
                    break
                at = WIDTH * self.tree.leavers[seat].parent + colour
        raised[index] = value
        return passes, raised

    def split(self, raises: list[Raise]) -> list[Outline]:
        """Outlines that cover, each once, this one's wins with at least one of these raises."""
        parts, rest = [], self._replace(cap=self.cap[:])
        for index, value in raises:
            if followed := rest.follow(index, value):
                low = self.low[:]
                for at, raised in followed[1].items():
                    low[at] = raised
                parts.append(self._replace(passes=followed[0], low=low, cap=rest.cap[:]))
                rest.cap[index] = value - 1
        return parts

    def _levels_for(self, index: int, value: int) -> list[Raise]:
        choices = self.choices
        if index < choices.stays[0]:
            return [(index, value)]
        if index < choices.bases[0]:
            return [self.to_take(*divmod(index - choices.stays[0], WIDTH), value)]
        if index < choices.goes[0]:
            seat, number = divmod(index - choices.bases[0], WIDTH)
            colours, bases = choices.stacks[seat][number]
            return [self.to_take(seat, colour, 1) for colour in colours[bases[value].height :]]
        seat, colour = choices.rings[index - choices.goes[0]]
        return [(self.levels[seat] + colour, value - choices.counts.surplus[seat][colour])]
