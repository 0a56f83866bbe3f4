"""Calls: "I need this ring on this finger", said to the right, and passed on further upstream."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from ringtable.fringers.cards import next_rings
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.round import Round


class Call(NamedTuple):
    seat: int
    finger: int
    ring: str
    passed_on_by: tuple[int, ...] = ()
    """From the caller's right neighbour on. Each of them wants the ring too, on any finger."""

    def next_to_pass_on(self, position: Round) -> int | None:
        """The furthest seat that hears the call, unless it has gone all the way round."""
        listener = position.right_of((self.seat, *self.passed_on_by)[-1])
        return None if listener == self.seat else listener

    def is_ready(self, position: Round) -> bool:
        """Whether the finger has no wrong ring that the called one would bury."""
        index = self.finger - 1
        return len(position.hands[self.seat - 1][index]) == position.settled(self.seat)[index]

    def is_wanted(self, position: Round) -> bool:
        """Whether the caller's card wants this ring next on this finger."""
        return wanted_rings(position, self.seat)[self.finger - 1] == self.ring


Calls: TypeAlias = tuple[Call, ...]


def wanted_rings(position: Round, seat: int) -> tuple[str, ...]:
    """Per finger, the ring that the card wants next above its right rings, or ""."""
    return next_rings(position.deal.card(seat), position.deal.level, position.settled(seat))


def find_call(calls: Iterable[Call], seat: int, finger: int) -> Call | None:
    return next((call for call in calls if (call.seat, call.finger) == (seat, finger)), None)


def with_call(calls: Calls, seat: int, finger: int, ring: str | None) -> Calls:
    """A finger has one call at most; None withdraws it."""
    others = tuple(call for call in calls if (call.seat, call.finger) != (seat, finger))
    return (*others, Call(seat, finger, ring)) if ring else others


def passed_on(calls: Calls, seat: int, finger: int, by: int) -> Calls:
    heard = find_call(calls, seat, finger)
    return tuple(
        call._replace(passed_on_by=(*call.passed_on_by, by)) if call is heard else call
        for call in calls
    )


def still_open(calls: Calls, before: Round, move: Move, after: Round) -> Calls:
    """The calls that a move has not met, made needless, or taken out of the circle."""
    if not calls or after.won or not isinstance(move, Pass):
        return ()
    ring = after.top_ring(move.receiver, move.target)
    remaining = []
    for call in calls:
        if call[:3] == (move.receiver, move.target, ring) or call.seat not in after.circle:
            continue
        if call.is_wanted(before) and not call.is_wanted(after):
            continue
        chain = call.passed_on_by
        if call.ring == ring and move.receiver in chain:
            chain = chain[: chain.index(move.receiver)]
        remaining.append(call._replace(passed_on_by=tuple(s for s in chain if s in after.circle)))
    return tuple(remaining)
