"""A relaxed game in which a ring that is only passing through waits in a pocket.

There it covers nothing and nothing covers it. Every real win is a win here too, if the rings that
land and move again are put in pockets. With no fingers to choose there are far fewer positions, so
it is much quicker to show that the dealt stacks force a wasted lap.
"""

from collections.abc import Iterator

from ringtable.fringers.rings import FINGERS, Hand, with_stack
from ringtable.fringers.solver.hands import Seat

_POCKET = len(FINGERS) + 1


class PocketSeat(Seat):
    """Its hands have a sixth, sorted stack while the pocket holds anything."""

    def removals(self, hand: Hand) -> Iterator[tuple[int, str, Hand]]:
        fingers, pocket = _split(hand)
        for finger, ring, after in super().removals(fingers):
            yield finger, ring, _join(after, pocket)
        for ring in dict.fromkeys(pocket):
            yield _POCKET, ring, _join(fingers, pocket.replace(ring, "", 1))

    def additions(self, hand: Hand, ring: str) -> Iterator[tuple[int, Hand]]:
        fingers, pocket = _split(hand)
        for finger in self.open:
            stack = fingers[finger - 1] + ring
            if any(goal[finger - 1].startswith(stack) for goal in self.goals):
                yield finger, with_stack(hand, finger, stack)
        yield _POCKET, _join(fingers, "".join(sorted(pocket + ring)))


def _split(hand: Hand) -> tuple[Hand, str]:
    return hand[: len(FINGERS)], "".join(hand[len(FINGERS) :])


def _join(fingers: Hand, pocket: str) -> Hand:
    return (*fingers, pocket) if pocket else fingers
