"""The sizes that the solver takes on. It refuses larger ones before doing any work."""

from ringtable.carousel.errors import TooLargeError
from ringtable.carousel.setup import Setup

MAX_RINGS = 20_000
"""Also keeps every count within the 4,300 digits that Python converts to and from text."""
MAX_ROTATIONS_WITHOUT_TAKERS = 10_000
MAX_TOTAL_SIZE = 2_500_000


def check_size(setup: Setup, fewest_rings: int | None = None) -> None:
    """Refuse a ride, or all the rides from `fewest_rings` up to it, if they would take too long."""
    if setup.rings > MAX_RINGS:
        raise TooLargeError(f"the solver takes at most {MAX_RINGS:,} rings, not {setup.rings:,}")
    size = sum(range(fewest_rings or setup.rings, setup.rings + 1))
    measure = "the rings of all the rides"
    # Takers empty the dispenser whatever the limit. Without them, a ride can use all of it.
    if setup.rotations and not setup.has_takers:
        if setup.rotations > MAX_ROTATIONS_WITHOUT_TAKERS:
            raise TooLargeError(
                f"without Takers the solver takes at most {MAX_ROTATIONS_WITHOUT_TAKERS:,} "
                f"rotations, not {setup.rotations:,}"
            )
        size *= setup.rotations
        measure = "without Takers, rings times rotations"
    if size > MAX_TOTAL_SIZE:
        raise TooLargeError(f"{measure} may come to at most {MAX_TOTAL_SIZE:,}, not {size:,}")
