"""A relaxed game in which a ring that will move again is *in transit*, on no finger.

Such a ring covers nothing and nothing covers it, so every real win is a win here too. With no
fingers to choose there are far fewer positions, and it is much quicker to show that the dealt
stacks force a wasted lap.
"""

from collections.abc import Iterator

from ringtable.fringers.rings import FINGERS, Hand, with_stack
from ringtable.fringers.solver.hands import SearchSeat

_TRANSIT = len(FINGERS) + 1


class TransitSeat(SearchSeat):
    """Its hands have a sixth, sorted stack while any ring is in transit."""

    def removals(self, hand: Hand) -> Iterator[tuple[int, str, Hand]]:
        fingers, in_transit = _split(hand)
        for finger, ring, after in super().removals(fingers):
            yield finger, ring, _join(after, in_transit)
        for ring in dict.fromkeys(in_transit):
            yield _TRANSIT, ring, _join(fingers, in_transit.replace(ring, "", 1))

    def additions(self, hand: Hand, ring: str) -> Iterator[tuple[int, Hand]]:
        fingers, in_transit = _split(hand)
        for finger in self.open:
            stack = fingers[finger - 1] + ring
            if any(goal[finger - 1].startswith(stack) for goal in self.goals):
                yield finger, with_stack(hand, finger, stack)
        yield _TRANSIT, _join(fingers, "".join(sorted(in_transit + ring)))


def _split(hand: Hand) -> tuple[Hand, str]:
    return hand[: len(FINGERS)], "".join(hand[len(FINGERS) :])


def _join(fingers: Hand, in_transit: str) -> Hand:
    return (*fingers, in_transit) if in_transit else fingers
