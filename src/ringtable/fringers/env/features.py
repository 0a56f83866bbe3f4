"""A round as numbers from 0 to 1. The layout is in docs/reference/reinforcement-learning.md."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ringtable.core.rl.base import Features
from ringtable.fringers.cards import Card, Level, goal_hands
from ringtable.fringers.rings import COLOURS, FINGERS, GLITTER
from ringtable.fringers.round import Round

_RINGS = COLOURS + GLITTER
_CARD = len(FINGERS) * (len(COLOURS) * len(_RINGS) + 1)
_FLAGS = 3
_CLOCK = 2
_FACE_DOWN = np.zeros(_CARD, np.float32)


def size(players: int, depth: int) -> int:
    hand = len(FINGERS) * ((depth + 1) * len(_RINGS) + 1)
    return players * (hand + _CARD + _FLAGS) + _CLOCK


class EncodedRound:
    """One position, encoded once and then reordered for each observer."""

    def __init__(self, position: Round, clock: Sequence[float], depth: int) -> None:
        deal = position.deal
        self._position = position
        self._clock = clock
        self._seats = range(1, deal.players + 1)
        self._cards = [_card(deal.card(seat), deal.level) for seat in self._seats]
        self._hands = [
            np.concatenate([_finger(stack, depth) for stack in hand]) for hand in position.hands
        ]

    def whole(self) -> Features:
        return self._in_order(self._seats, self._seats, None)

    def seen_from(self, seat: int, *, hidden_cards: bool) -> Features:
        """Oneself, then leftwards round the circle, then those who have left it."""
        position = self._position
        others = [*self._seats[seat:], *self._seats[: seat - 1]]
        others.sort(key=lambda other: other not in position.circle)
        own_only = hidden_cards and len(position.deal.cards) > 1
        right = position.right_of(seat) if seat in position.circle else None
        return self._in_order([seat, *others], (seat,) if own_only else self._seats, right)

    def _in_order(self, seats: Sequence[int], shown: Sequence[int], right: int | None) -> Features:
        parts: list[Features] = []
        for seat in seats:
            card = self._cards[seat - 1] if seat in shown else _FACE_DOWN
            flags = _flags(seat in self._position.circle, seat in shown, seat == right)
            parts += self._hands[seat - 1], card, flags
        return np.concatenate([*parts, self._clock], dtype=np.float32)


def _one_hot(stack: str, depth: int) -> Features:
    slots = np.zeros((depth, len(_RINGS)), np.float32)
    for height, ring in enumerate(stack[:depth]):
        slots[height, _RINGS.index(ring)] = 1
    return slots.ravel()


@lru_cache(maxsize=8_192)
def _finger(stack: str, depth: int) -> Features:
    # Maps any height into 0 to 1, with the most resolution for the usual ones.
    height = len(stack) / (len(stack) + len(COLOURS))
    parts = _one_hot(stack, depth), _one_hot(stack[-1:], 1), [height]
    return np.concatenate(parts, dtype=np.float32)


@lru_cache(maxsize=1_024)
def _card(card: Card, level: Level) -> Features:
    goals = goal_hands(card, level)
    parts: list[Features] = []
    for finger in FINGERS:
        crossed = finger in card.crossed
        wanted = "" if crossed else max(hand[finger - 1] for hand in goals)
        parts += _one_hot(wanted, len(COLOURS)), _flags(crossed)
    return np.concatenate(parts)


@lru_cache
def _flags(*flags: bool) -> Features:
    return np.array(flags, np.float32)
