"""From the rings' journeys to real passes: an order, and fingers for rings that only go through.

Each hop must come after some others. A ring put on a finger adds to that: it has to go on before
whatever is next on that finger. A set of hops is an integer's bits.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ringtable.fringers.moves import Pass
from ringtable.fringers.rings import FINGERS
from ringtable.fringers.round import Round


class Hop(NamedTuple):
    """A pass of a known ring. Fingers count from 0."""

    ring: str
    giver: int
    receiver: int
    source: int | None
    """The finger that the ring starts on, unless hop number `previous` has brought it."""
    previous: int | None
    target: int | None
    """The finger on which it stays for good."""


class Schedule:
    """One attempt, with some chance in it. `hops` come in an order that needs no fingers."""

    def __init__(self, position: Round, hops: Sequence[Hop], rng: Random) -> None:
        self.passes: list[Pass] = []
        self._position = position
        self._seats = position.circle
        self._hops = hops
        self._rng = rng
        self._sources = {at: hop.source for at, hop in enumerate(hops) if hop.source is not None}
        self._onward = {hop.previous: at for at, hop in enumerate(hops)}
        self._queues: dict[tuple[int, int], list[int]] = defaultdict(list)
        """The hops that are still to take a ring from a finger or leave one there, in order."""
        self._earlier: list[int] = []
        self._link()
        self._to_do = (1 << len(hops)) - 1
        while not self.wins and (best := min(self._options(), default=None)):
            self._make(*best[2:])

    @property
    def wins(self) -> bool:
        return self._position.won

    def stuck_at(self) -> list[int]:
        """The seats that have no finger for a ring that could come."""
        return sorted({self._hops[at].receiver for at in self._ready()})

    def _link(self) -> None:
        seats = len(self._seats)
        touching = [0] * seats
        for at, (_, giver, receiver, source, previous, target) in enumerate(self._hops):
            direct = [] if previous is None else [previous]
            for seat, finger in (giver, source), (receiver, target):
                if finger is not None:
                    direct += self._queues[seat, finger][-1:]
                    self._queues[seat, finger].append(at)
            earlier = 0
            for other in direct:
                earlier |= self._earlier[other] | 1 << other
            for skipped in range(giver + 1, giver + (receiver - giver) % seats):
                earlier |= touching[skipped % seats]
            for seat in giver, receiver:
                touching[seat] |= earlier | 1 << at
            self._earlier.append(earlier)

    def _ready(self) -> list[int]:
        to_do = self._to_do
        return [
            at for at, before in enumerate(self._earlier) if to_do >> at & 1 and not before & to_do
        ]

    def _options(self) -> Iterator[tuple[float, float, int, int]]:
        """Hops with a finger each, after about how many hops that finger would newly wait for."""
        position, earlier, chance = self._position, self._earlier, self._rng.random
        for at in self._ready():
            hop = self._hops[at]
            # A hand that is complete too soon has left, whatever was still to go through it.
            if self._seats[hop.receiver] not in position.receivers(self._seats[hop.giver]):
                continue
            if hop.target is not None:
                yield -1, 0, at, hop.target
                return
            needed = earlier[self._onward[at]] & self._to_do & ~(1 << at)
            for finger, accepted in enumerate(position.accepted_rings(self._seats[hop.receiver])):
                queue = self._queues[hop.receiver, finger]
                if hop.ring in accepted and not (queue and needed >> queue[0] & 1):
                    delay = (needed & ~earlier[queue[0]]).bit_count() if queue else 0
                    yield delay * chance(), chance(), at, finger

    def _make(self, at: int, target: int) -> None:
        hop, source = self._hops[at], self._sources[at]
        queue = self._queues[hop.receiver, target]
        self._to_do ^= 1 << at
        self._queues[hop.giver, source].pop(0)
        if hop.target is None:
            onward = self._onward[at]
            self._sources[onward] = target
            if queue:
                self._put_before(onward, queue[0])
            queue.insert(0, onward)
        else:
            queue.pop(0)
        giver, receiver = self._seats[hop.giver], self._seats[hop.receiver]
        self.passes.append(Pass(giver, FINGERS[source], receiver, FINGERS[target]))
        self._position = self._position.apply(self.passes[-1])

    def _put_before(self, first: int, second: int) -> None:
        added = self._earlier[first] | 1 << first
        self._earlier = [
            before | added if at == second or before >> second & 1 else before
            for at, before in enumerate(self._earlier)
        ]
