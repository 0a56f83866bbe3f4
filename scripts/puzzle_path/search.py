"""An exact search that can forbid kinds of pass. It uses the rules alone, and not the solver."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from ringtable.fringers import Card, Level, Move, Pass, Round
from ringtable.fringers.cards import settled_rings
from ringtable.fringers.rings import COLOURS, Hand
from ringtable.fringers.round import LAST_TO_STAY

KindOfPass = Callable[[Round, Pass], bool]

MAX_POSITIONS = 1_500
"""A puzzle that takes more is not picked, so that the tests can prove all of them again."""


class TooLargeError(Exception):
    pass


def can_win(start: Round, within: int, without: Sequence[KindOfPass] = ()) -> bool:
    """Whether a win of at most so many moves makes no pass of those kinds."""
    failed: dict[tuple[object, ...], int] = {}

    def search(position: Round, left: int) -> bool:
        key = position.hands, position.circle
        if position.won:
            return True
        if failed.get(key, 0) >= left or least_moves(position) > left:
            return False
        if len(failed) > MAX_POSITIONS:
            raise TooLargeError
        failed[key] = left
        moves = (move for move in position.legal_moves() if is_allowed(position, move))
        return any(search(position.apply(move), left - 1) for move in moves)

    def is_allowed(position: Round, move: Move) -> bool:
        return not (isinstance(move, Pass) and any(kind(position, move) for kind in without))

    return search(start, within)


def least_moves(position: Round) -> int:
    """No win is shorter. Each colour is counted as if the others were never in its way."""
    deal = position.deal
    hands = [_tally(position.hands[s - 1], deal.card(s), deal.level) for s in position.circle]
    passes = sum(_least_passes(colour, deal.bling) for colour in zip(*hands, strict=True))
    return passes + (deal.bling and not position.won)


@cache
def _tally(hand: Hand, card: Card, level: Level) -> tuple[tuple[int, int], ...]:
    """For each colour: how many rings the hand has, and how many of them have to leave it."""
    heights = settled_rings(hand, card, level)
    loose = "".join(stack[height:] for stack, height in zip(hand, heights, strict=True))
    return tuple(("".join(hand).count(colour), loose.count(colour)) for colour in COLOURS)


@cache
def _least_passes(hands: tuple[tuple[int, int], ...], both_ways: bool) -> int:
    held, loose = zip(*hands, strict=True)
    if both_ways:
        # A lone ring on the wrong finger of its own hand has to go away and come back.
        return int(sum(loose)) + (sum(loose) == 1 and set(held) == {1})
    # Every hand ends with one ring, which fixes how many cross each gap, but for whole laps.
    surplus = list(accumulate(count - 1 for count in held))
    laps = max(must - over for must, over in zip(loose, surplus, strict=True))
    relayed = sorted(over + laps - must for must, over in zip(loose, surplus, strict=True))
    # A hand that has left relays nothing, but three hands stay.
    return int(sum(loose) + sum(relayed[:LAST_TO_STAY]))
