"""A relaxed game in which only the number of rings of each colour on each hand matters.

A *histogram* is one colour's count at every seat, packed in an integer with a byte per seat: the
low half counts the rings that must leave that hand, the high half those that may stay. Costs here
are exact for the relaxed game, and so never more than the real ones.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple, TypeAlias

from ringtable.fringers.deals import MAX_PLAYERS

Circle: TypeAlias = tuple[int, ...]
"""The seats in play, counted from 0."""

SEAT_BITS = 8
LOOSE = 0x01
KEPT = 0x10
ALL_LOOSE = sum(0x0F << seat * SEAT_BITS for seat in range(MAX_PLAYERS))
IS_GLITTER = 1 << SEAT_BITS * MAX_PLAYERS
HISTOGRAM_BITS = SEAT_BITS * MAX_PLAYERS + 1

WEARERS = ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2))
"""The sets of the last three that may wear the glitter ring before the end."""

_HISTOGRAM_MASK = (1 << HISTOGRAM_BITS) - 1
_IMPOSSIBLE = 999


class Departure(NamedTuple):
    """A seat leaving the circle: the bit offsets of it and the others, and the circle after it."""

    own: int
    left: int
    upstream: tuple[int, ...]
    rest: Circle


def histogram_of(packed: int, kind: int) -> int:
    """One kind of ring's histogram, out of several packed in one integer."""
    return packed >> kind * HISTOGRAM_BITS & _HISTOGRAM_MASK


@cache
def departures(circle: Circle) -> dict[int, Departure]:
    found = {}
    for index, seat in enumerate(circle):
        before, after = circle[:index], circle[index + 1 :]
        upstream = tuple(other * SEAT_BITS for other in reversed(after + before))
        found[seat] = Departure(seat * SEAT_BITS, upstream[-1], upstream, before + after)
    return found


def leave(histogram: int, departure: Departure) -> tuple[int, int]:
    """The fewest passes that leave a seat with one ring of a colour, and the histogram after."""
    own, left, upstream, _ = departure
    held = histogram >> own & 0xFF
    histogram -= held << own
    passes = (held & 0x0F) + (held >> 4)
    if histogram >= IS_GLITTER:
        return passes, histogram + (passes * KEPT << left)
    if held >= KEPT:
        return passes - 1, histogram + ((passes - 1) * KEPT << left)
    # No ring may stay, so the nearest one upstream comes, by a pass for each seat on the way.
    histogram += passes * KEPT << left
    for source in upstream:
        passes += 1
        if held := histogram >> source & 0xFF:
            break
    return passes, histogram - ((LOOSE if held & 0x0F else KEPT) << source)


def pass_right(histogram: int, wearer: int, right: int) -> int | None:
    """The histogram after the wearer passes a ring to the right, if that could be of use."""
    held = rings_at(histogram, wearer)
    if not held or (held == KEPT and rings_at(histogram, right) >= KEPT):
        return None
    given = LOOSE if held & 0x0F else KEPT
    return histogram - (given << wearer * SEAT_BITS) + (KEPT << right * SEAT_BITS)


def rings_at(histogram: int, seat: int) -> int:
    return histogram >> seat * SEAT_BITS & 0xFF


def loose_rings(histogram: int, circle: Circle) -> int:
    return sum(histogram >> seat * SEAT_BITS & 0x0F for seat in circle)


def ending_costs(histogram: int, circle: Circle, *, bling: bool) -> tuple[int, ...]:
    """The passes that the last three need; with glitter, for each set of seats that may wear it."""
    first, second, third = (rings_at(histogram, seat) for seat in circle)
    if histogram >= IS_GLITTER:
        return _glitter_costs((first, second, third))
    return _colour_costs((first, second, third), bling)


@cache
def _glitter_costs(held: tuple[int, ...]) -> tuple[int, ...]:
    wearer = held.index(max(held))
    return tuple(
        _IMPOSSIBLE
        if wearer not in wearers or (len(wearers) == 1 and LOOSE in held)
        else len(wearers) - 1
        for wearers in WEARERS
    )


@cache
def _colour_costs(held: tuple[int, ...], bling: bool) -> tuple[int, ...]:
    rings = [
        (seat, loose)
        for seat, counts in enumerate(held)
        for loose in [True] * (counts & 0x0F) + [False] * (counts >> 4)
    ]
    return tuple(
        min(
            sum(_passes_home(*ring, home, wearers) for ring, home in zip(rings, homes, strict=True))
            for homes in permutations(range(3))
        )
        for wearers in (WEARERS if bling else ((),))
    )


def _passes_home(seat: int, loose: bool, home: int, wearers: tuple[int, ...]) -> int:
    """The passes that take one ring to its home, when the wearers may also pass to the right."""
    left = (seat + 1) % 3
    if home == left:
        return 1
    if home != seat:
        return 1 if seat in wearers else 2
    if not loose:
        return 0
    return 2 if seat in wearers or left in wearers else 3
