"""Repairing a plan after a move that nearly fits it, without a search.

The plan is read as the route of each ring. Routes still hold when a ring goes early, or to another
finger than planned, or when a hand on its way has left.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.round import Round


class _NumberedRings:
    """Tracks where each ring is. It does not check that moves are legal."""

    def __init__(self, position: Round) -> None:
        numbers = count()
        self._stacks = {
            (seat, finger): [next(numbers) for _ in stack]
            for seat, hand in enumerate(position.hands, 1)
            for finger, stack in enumerate(hand, 1)
        }
        self.place = {ring: place for place, stack in self._stacks.items() for ring in stack}

    def is_on_top(self, ring: int) -> bool:
        return self._stacks[self.place[ring]][-1] == ring

    def carry(self, move: Move) -> int:
        ring = self._stacks[move.giver, move.finger].pop()
        if isinstance(move, Pass):
            self.place[ring] = move.receiver, move.target
            self._stacks[self.place[ring]].append(ring)
        return ring


def repair(before: Round, planned: Sequence[Move], made: Move) -> Iterator[Move]:
    """Moves that may win after `made`; the caller checks that they do."""
    rings = _NumberedRings(before)
    legs = [(rings.carry(move), move) for move in planned]
    rings = _NumberedRings(before)
    moved = rings.carry(made)
    if first := next((leg for leg in legs if leg[0] == moved), None):
        legs.remove(first)
    after = before.apply(made)
    if after.won:
        return
    for ring, move in legs:
        if not rings.is_on_top(ring):
            return
        if isinstance(move, ToTimer):
            yield ToTimer(*rings.place[ring])
        elif move.receiver in after.circle and move.receiver != rings.place[ring][0]:
            rerouted = Pass(*rings.place[ring], move.receiver, move.target)
            rings.carry(rerouted)
            yield rerouted
