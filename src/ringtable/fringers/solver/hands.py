"""Hands as the search holds them, with their moves and scores cached."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ringtable.fringers.cards import Card, Level, goal_hands, settled_rings
from ringtable.fringers.rings import COLOURS, FINGERS, GLITTER, Hand, with_stack
from ringtable.fringers.solver.relaxed import HISTOGRAM_BITS, KEPT, LOOSE, SEAT_BITS, histogram_of

RINGS = COLOURS + GLITTER
IDENTITY_BITS = 24
SHIFTS = {ring: kind * HISTOGRAM_BITS for kind, ring in enumerate(RINGS)}
_GLITTER_KIND = RINGS.index(GLITTER)
_HAND_BYTES = 1300

# Disorder per ring: missing from its place, in the way of one, and under a loose ring.
MISSING = 8
_IN_THE_WAY = 2
_BURIED = 2


class Removal(NamedTuple):
    """Taking off a top ring. `change` is what that does to the histogram of the ring's `kind`.

    `breaks_tower` marks the rare case in which other histograms change too: a whole tower on a
    crossed-out finger is broken, and its other rings come loose.
    """

    finger: int
    kind: int
    change: int
    breaks_tower: bool
    after: SearchHand


class Landing(NamedTuple):
    finger: int
    after: SearchHand


class SearchSeat:
    """One player's goal, and every hand that the search has seen there."""

    def __init__(self, index: int, card: Card, level: Level) -> None:
        self.index = index
        self.card = card
        self.level = level
        self.goals = goal_hands(card, level)
        self.open = [finger for finger in FINGERS if finger not in card.crossed]
        self.loose = LOOSE << index * SEAT_BITS
        self.kept = KEPT << index * SEAT_BITS
        self.seen: dict[Hand, SearchHand] = {}
        self._identities: dict[Hand, int] = {}

    def search_hand(self, hand: Hand) -> SearchHand:
        if (fingers := self.seen.get(hand)) is None:
            fingers = self.seen[hand] = SearchHand(self, hand)
        return fingers

    def rough_bytes(self) -> int:
        return len(self.seen) * _HAND_BYTES

    def identity(self, hand: Hand, floating: str) -> int:
        """A number in this seat's own bits. At Difficult the open fingers are all alike."""
        if self.level == Level.DIFFICULT:
            crossed = (hand[finger - 1] for finger in self.card.crossed)
            alike = sorted([hand[finger - 1] for finger in self.open])
            hand = (*alike, *sorted(crossed))
        number = self._identities.setdefault((*hand, floating), len(self._identities))
        return number << self.index * IDENTITY_BITS


class SearchHand:
    """A hand at a seat. A position's `identity` and `histograms` are the sums of its hands'.

    `keeps` has a bit for each kind of ring that could land here for good. `disorder` says how
    awkward the stacking is, which the histograms do not show.
    """

    __slots__ = (
        "_landings",
        "_removals",
        "complete",
        "disorder",
        "glitter",
        "hand",
        "histograms",
        "identity",
        "keeps",
        "seat",
    )

    def __init__(self, seat: SearchSeat, hand: Hand, floating: str = "") -> None:
        self.seat = seat
        self.hand = hand
        self.identity = seat.identity(hand, floating)
        self.complete = hand in seat.goals
        self.glitter = GLITTER in "".join(hand)
        self._removals: list[Removal] | None = None
        self._landings: dict[int, tuple[list[Landing], list[Landing]]] = {}
        self.histograms, self.keeps, self.disorder = self._scores()

    def removals(self) -> list[Removal]:
        if self._removals is None:
            self._removals = []
            for finger, ring, after in self._without_each():
                kind = RINGS.index(ring)
                change = histogram_of(after.histograms, kind) - histogram_of(self.histograms, kind)
                breaks_tower = after.histograms - self.histograms != change << kind * HISTOGRAM_BITS
                self._removals.append(Removal(finger, kind, change, breaks_tower, after))
        return self._removals

    def landings(self, kind: int, kept: bool) -> list[Landing]:
        """The different ways to take a ring, either for good or to pass it on."""
        if kind not in self._landings:
            found = self._landings[kind] = ([], [])
            seat, identities = self.seat, set()
            before = histogram_of(self.histograms, kind)
            for finger, after in self._with_ring(RINGS[kind]):
                if after.identity not in identities:
                    identities.add(after.identity)
                    stays = histogram_of(after.histograms, kind) - before == seat.kept
                    found[stays].append(Landing(finger, after))
        return self._landings[kind][kept]

    def _with(self, finger: int, stack: str) -> SearchHand:
        return self.seat.search_hand(with_stack(self.hand, finger, stack))

    def _without_each(self) -> Iterator[tuple[int, str, SearchHand]]:
        """Each finger that has a ring to give, the ring, and the hand without it."""
        for finger, stack in enumerate(self.hand, 1):
            if stack:
                yield finger, stack[-1], self._with(finger, stack[:-1])

    def _with_ring(self, ring: str) -> Iterator[tuple[int, SearchHand]]:
        """Each finger that takes the ring, and the hand with it."""
        for finger in self.seat.open:
            if not (stack := self.hand[finger - 1]).endswith(ring):
                yield finger, self._with(finger, stack + ring)

    def _scores(self) -> tuple[int, int, int]:
        """`histograms`, `keeps` and `disorder`."""
        settled = settled_rings(self.hand, self.seat.card, self.seat.level)
        return self._histograms(settled), *self._assess(settled)

    def _histograms(self, settled: tuple[int, ...]) -> int:
        seat, histograms = self.seat, 0
        for index, (stack, height) in enumerate(zip(self.hand, settled, strict=True)):
            for depth, ring in enumerate(stack):
                histograms += (seat.kept if depth < height else seat.loose) << SHIFTS[ring]
            # The glitter ring may stay on a finished finger, once the rings above it have gone.
            under, glitter, _ = stack.partition(GLITTER)
            if glitter and any(goal[index] == under for goal in seat.goals):
                histograms += seat.kept - seat.loose << SHIFTS[GLITTER]
        return histograms

    def _assess(self, settled: tuple[int, ...]) -> tuple[int, int]:
        """`keeps` and `disorder`."""
        keeps, disorder = 1 << _GLITTER_KIND, 0
        for stack, height, wanted in zip(self.hand, *self._progress(settled), strict=True):
            loose, missing = len(stack) - height, len(wanted) - height
            disorder += MISSING * missing
            if loose:
                # The square makes it always pay to dig into a tall stack.
                disorder += _BURIED * (loose - 1) + (loose - 1) ** 2
                disorder += _IN_THE_WAY * loose if missing else 0
            elif missing:
                keeps |= 1 << RINGS.index(wanted[height])
        return keeps, disorder

    def _progress(self, settled: tuple[int, ...]) -> tuple[tuple[int, ...], Hand]:
        """The settled heights and the goal, with the tower on the least covered of equal sites."""
        seat, height = self.seat, max(settled)
        if seat.level != Level.DIFFICULT:
            return settled, seat.goals[0]
        built = seat.card.tower[:height]
        fingers = FINGERS if height == len(COLOURS) else seat.open
        _, site = min(
            (len(stack), finger)
            for finger in fingers
            if (stack := self.hand[finger - 1]).startswith(built)
        )
        return tuple(height * (finger == site) for finger in FINGERS), seat.goals[site - 1]
