"""The sizes that the solver takes on. It refuses larger ones before doing any work."""

from ringtable.carousel.errors import TooLargeError
from ringtable.carousel.setup import Setup

MAX_RINGS = 20_000
"""Also keeps every count within the 4,300 digits that Python converts to and from text."""
MAX_RINGS_WHEN_CROWDED = 1_000
MAX_ROTATIONS_WITHOUT_TAKERS = 10_000
MAX_RANGE_SIZE = 2_500_000

_CROWDED = "for two players on 2 or 3 positions with a rotation limit"


def check_size(setup: Setup) -> None:
    if _is_crowded(setup):
        _at_most(MAX_RINGS_WHEN_CROWDED, setup.rings, f"rings {_CROWDED}")
    _at_most(MAX_RINGS, setup.rings, "rings")
    # Takers empty the dispenser whatever the limit. Without them, a ride can use all of it.
    if setup.rotations and not setup.has_takers:
        _at_most(MAX_ROTATIONS_WITHOUT_TAKERS, setup.rotations, "rotations without Takers")


def check_range(largest: Setup, sizes: range) -> None:
    check_size(largest)
    if _is_crowded(largest):
        total = sum(rings**2 for rings in sizes)
        _at_most(MAX_RANGE_SIZE, total, f"as the sum of a range's squares {_CROWDED}")
    _at_most(MAX_RANGE_SIZE, sum(sizes), "rings in all the rides of a range together")


def _is_crowded(setup: Setup) -> bool:
    """Here one player may win from any count, and counting must visit each count in each turn."""
    return setup.rotations is not None and len(setup.players) == 2 and setup.positions <= 3


def _at_most(limit: int, size: int, what: str) -> None:
    if size > limit:
        raise TooLargeError(f"the solver takes at most {limit:,} {what}, not {size:,}")
