"""A quick, crude way to a win, for tests that need a round played to its end."""

from heapq import heappop, heappush
from itertools import accumulate, count

from ringtable.fringers.rings import COLOURS


def winning_moves(position):
    order = count()
    frontier, seen = [(0, 0, position, ())], {position.hands}
    while True:
        _, _, position, moves = heappop(frontier)
        if position.won:
            return list(moves)
        for move in position.legal_moves():
            after = position.apply(move)
            if after.hands not in seen:
                seen.add(after.hands)
                rank = len(moves) + 3 * _distance(after)
                heappush(frontier, (rank, -next(order), after, (*moves, move)))


def _distance(position):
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
