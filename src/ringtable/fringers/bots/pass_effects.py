"""Rating what a pass does to the receiver's hand, so that bots do not hinder people."""

from collections.abc import Container
from enum import IntEnum

from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.round import Round

BUSY_HAND = 6
"""Bots avoid passing to a person who wears this many rings."""
FULL_HAND = 8
"""The limit that applies instead when play has stalled."""


class PassEffect(IntEnum):
    """Where a ring lands, from the best for the receiver to the worst."""

    FITS = 0
    ON_BARE_FINGER = 1
    ON_LOOSE_RING = 2
    ON_RIGHT_RING = 3


def pass_effect(position: Round, move: Pass) -> PassEffect:
    finger = move.target - 1
    height = len(position.hands[move.receiver - 1][finger])
    if position.apply(move).settled(move.receiver)[finger] > height:
        return PassEffect.FITS
    if not height:
        return PassEffect.ON_BARE_FINGER
    right = position.settled(move.receiver)[finger] == height
    return PassEffect.ON_RIGHT_RING if right else PassEffect.ON_LOOSE_RING


def rings_worn(position: Round, seat: int) -> int:
    return sum(map(len, position.hands[seat - 1]))


def loose_fingers(position: Round, seat: int) -> list[int]:
    """The fingers whose top ring does not belong there."""
    pairs = zip(position.hands[seat - 1], position.settled(seat), strict=True)
    return [finger for finger, (stack, right) in enumerate(pairs, 1) if len(stack) > right]


def would_overload(plan: Plan, move: Move, bots: Container[int], *, stalled: bool) -> bool:
    """Whether a bot's pass goes to a person with many rings, while the plan has other work."""
    limit = FULL_HAND if stalled else BUSY_HAND

    def crowds(move: Move) -> bool:
        return (
            isinstance(move, Pass)
            and move.giver in bots
            and move.receiver not in bots
            and rings_worn(plan.position, move.receiver) >= limit
        )

    return crowds(move) and not all(map(crowds, plan.ready))
