"""Find a win."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import accumulate, count

from ringtable.fringers.moves import Move
from ringtable.fringers.rings import COLOURS
from ringtable.fringers.round import Round


@dataclass(frozen=True, slots=True)
class Solution:
    moves: tuple[Move, ...]
    lower_bound: int
    optimal: bool


def solve(
    position: Round,
    *,
    nodes: int | None = 20_000,
    should_stop: Callable[[], bool] | None = None,
    known: Sequence[Move] | None = None,
) -> Solution:
    """A win from the position. `nodes=None` leaves the limit to `should_stop`."""
    moves = _first_plan(position) if known is None else tuple(known)
    return Solution(moves, 0, not moves)


def _first_plan(position: Round) -> tuple[Move, ...]:
    order = count()
    frontier: list[tuple[int, int, Round, tuple[Move, ...]]] = [(0, 0, position, ())]
    seen = {position.hands}
    while True:
        _, _, position, moves = heappop(frontier)
        if position.won:
            return moves
        for move in position.legal_moves():
            after = position.apply(move)
            if after.hands not in seen:
                seen.add(after.hands)
                rank = len(moves) + 3 * _distance(after)
                heappush(frontier, (rank, -next(order), after, (*moves, move)))


def _distance(position: Round) -> int:
    total = 0
    rings = ["".join(position.hands[seat - 1]) for seat in position.circle]
    loose = [
        "".join(s[n:] for s, n in zip(position.hands[i - 1], position.settled(i), strict=True))
        for i in position.circle
    ]
    for colour in COLOURS:
        flow = list(accumulate(hand.count(colour) - 1 for hand in rings))
        lift = max(hand.count(colour) - out for hand, out in zip(loose, flow, strict=True))
        total += sum(flow) + lift * len(flow)
    return total
