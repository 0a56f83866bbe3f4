"""Playing an outline's passes in a game where a ring that will move again lies on no finger.

No pass there stands in the way of another, so making every possible pass, in any order, either
makes them all or ends in a deadlock that no order avoids.
"""

from typing import NamedTuple

from ringtable.fringers.solver.outlines.outline import WIDTH, Outline
from ringtable.fringers.solver.outlines.tasks import COLOUR_NUMBERS, Ring


class TrialPass(NamedTuple):
    """`number` counts the giver's passes of the colour."""

    giver: int
    receiver: int
    colour: int
    number: int
    stays: bool


class Trial:
    """Takes each choice's lowest value. Unless `exact`, rings may also stay or go later."""

    def __init__(self, outline: Outline, *, exact: bool) -> None:
        choices, low = outline.choices, outline.low
        seats, surplus = range(choices.seats), choices.counts.surplus
        self.outline = outline
        self.tasks = [choices.tasks(seat, low) for seat in seats]
        self.first = self._distinct_turns() if exact else low
        self.last = self.first if exact else outline.cap
        """The first and last value that the trial allows for each choice."""
        self.to_give: list[list[int]] = []
        self.to_take: list[list[int]] = []
        self.staying: list[list[int]] = []
        """The arrival that must find its place ready, or 0."""
        for seat, at in enumerate(outline.levels):
            levels, stays = low[at : at + WIDTH], choices.stays[seat]
            takes = [sum(each) for each in zip(surplus[seat - 1], levels, strict=True)]
            self.to_take.append(takes)
            self.to_give.append([sum(each) for each in zip(surplus[seat], levels, strict=True)])
            # Nothing waits for a stack's top ring, so it loses nothing by coming last.
            self.staying.append(
                [
                    0 if place.kept else most if place.is_top else min(most, self.last[stays + c])
                    for c, (place, most) in enumerate(
                        zip(self.tasks[seat].places, takes, strict=True)
                    )
                ]
            )
        self.given = [[0] * WIDTH for _ in seats]
        self.taken = [[0] * WIDTH for _ in seats]
        self.cleared = [[0] * len(hand) for hand in choices.hands]
        """How many rings have gone from each finger."""
        self.left = {seat: (seat + 1) % len(seats) for seat in seats}
        self.right = {left: seat for seat, left in self.left.items()}
        self.last_gone: dict[int, int] = {}
        """For a seat, the one that left last from between it and its left neighbour."""
        self.passes: list[TrialPass] = []
        self._play()

    @property
    def won(self) -> bool:
        return self.given == self.to_give

    def limiting_levels(self, giver: int) -> int:
        """Where the levels begin that limit the passes to the giver's present neighbour."""
        leaver = self.outline.tree.leavers.get(left := self.left[giver])
        return self.outline.levels[left if leaver and leaver.right == giver else giver]

    def overdue(self, seat: int, colour: int) -> Ring | None:
        """A ring that is still covered, though it must go with the next pass of its colour."""
        goes, number = self.outline.choices.goes[seat], self.given[seat][colour] + 1
        for ring in self.tasks[seat].by_colour[colour]:
            if (
                self.last[goes + ring.number] <= number
                and ring.depth > self.cleared[seat][ring.finger]
            ):
                return ring
        return None

    def has_ring(self, seat: int, colour: int) -> bool:
        goes, number = self.outline.choices.goes[seat], self.given[seat][colour] + 1
        taken, cleared = self.taken[seat][colour], self.cleared[seat]
        rings = taken - (0 < self.staying[seat][colour] <= taken)
        for ring in self.tasks[seat].by_colour[colour]:
            rings += ring.depth <= cleared[ring.finger] and self.first[goes + ring.number] <= number
        return rings >= number

    def refuses(self, seat: int, colour: int) -> bool:
        """Whether the next arrival has to stay, and its place is not ready."""
        return self.taken[seat][colour] + 1 == self.staying[seat][colour] and bool(
            self.missing_below(seat, colour) or not self.is_clear(seat, colour)
        )

    def missing_below(self, seat: int, colour: int) -> list[int]:
        taken, stays = self.taken[seat], self.outline.choices.stays[seat]
        return [
            c for c in self.tasks[seat].places[colour].below if taken[c] < self.first[stays + c]
        ]

    def is_clear(self, seat: int, colour: int) -> bool:
        by_finger, _, places = self.tasks[seat]
        cleared = self.cleared[seat]
        return any(cleared[finger] == len(by_finger[finger]) for finger in places[colour].fingers)

    def _play(self) -> None:
        waiting = dict.fromkeys(self.left)
        while waiting:
            if (giver := waiting.popitem()[0]) not in self.left:
                continue
            receiver = self.left[giver]
            if self._give_all(giver, receiver):
                waiting |= dict.fromkeys((self.right[giver], giver, receiver))
            for seat in giver, receiver:
                if self._is_done(seat):
                    right, left = self.right.pop(seat), self.left.pop(seat)
                    self.left[right], self.right[left], self.last_gone[right] = left, right, seat
                    waiting |= dict.fromkeys((right, left))

    def _give_all(self, giver: int, receiver: int) -> bool:
        """Whether any pass was possible."""
        before, at, low = len(self.passes), self.limiting_levels(giver), self.outline.low
        given, taken = self.given[giver], self.taken[receiver]
        for colour, ahead in enumerate(self.outline.choices.counts.surplus[giver]):
            while (
                given[colour] < ahead + low[at + colour]
                and self.has_ring(giver, colour)
                and not self.refuses(receiver, colour)
                and not self.overdue(giver, colour)
            ):
                given[colour] += 1
                taken[colour] += 1
                stays = taken[colour] == self.staying[receiver][colour]
                self.passes.append(TrialPass(giver, receiver, colour, given[colour], stays))
                self._clear(giver, colour)
        return len(self.passes) > before

    def _clear(self, seat: int, colour: int) -> None:
        """Count as gone the rings that this pass could have taken, and those that this frees."""
        goes, given, cleared = self.outline.choices.goes[seat], self.given[seat], self.cleared[seat]
        by_finger, by_colour, _ = self.tasks[seat]
        for ring in by_colour[colour]:
            for below in by_finger[ring.finger][cleared[ring.finger] :]:
                if given[below.colour] < self.first[goes + below.number]:
                    break
                cleared[ring.finger] += 1

    def _is_done(self, seat: int) -> bool:
        leaver = self.outline.tree.leavers.get(seat)
        return (
            leaver is not None
            and self.given[seat] == self.to_give[seat]
            and self.taken[seat] == self.to_take[seat]
            and leaver[:2] == (self.right[seat], self.left[seat])
        )

    def _distinct_turns(self) -> list[int]:
        """The lowest values, but with no two rings going in one pass."""
        turns = self.outline.low[:]
        for goes, tasks in zip(self.outline.choices.goes, self.tasks, strict=False):
            for colour in COLOUR_NUMBERS:
                if len(rings := tasks.by_colour[colour]) > 1:
                    turn = 0
                    for at in sorted((goes + ring.number for ring in rings), key=turns.__getitem__):
                        turn = turns[at] = max(turns[at], turn + 1)
        return turns
