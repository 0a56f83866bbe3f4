"""The map of who wins, by number of rings and by seating."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from msgspec import Struct

from ringtable.carousel import Ride, Setup
from ringtable.carousel.seating import open_positions
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.table.messages import MAX_RINGS

_RINGS_PER_PAGE = 20


class SeatingWinners(Struct, frozen=True):
    players: tuple[int, ...]
    outcomes: tuple[Outcome, ...]
    """One for each of the map's ring counts."""


class WinnerMap(Struct, frozen=True):
    rings: tuple[int, ...]
    seatings: tuple[SeatingWinners, ...]


def seatings(setup: Setup) -> list[tuple[int, ...]]:
    """Every way to seat as many players. Those equally far apart are together, the leader first."""
    size = setup.positions
    seats = range(1, size + 1)
    if len(setup.players) == 1:
        return [(seat,) for seat in seats]
    pairs = [(seat, (seat + gap - 1) % size + 1) for gap in seats for seat in seats]
    found: dict[frozenset[int], tuple[int, ...]] = {}
    for first, second in pairs:
        if second in open_positions(first, size, allow_adjacent=setup.allow_adjacent):
            found.setdefault(frozenset((first, second)), (first, second))
    return list(found.values())


def outcomes_by_rings(setup: Setup, sizes: range) -> Iterator[Outcome]:
    solver = Solver(replace(setup, rings=sizes[-1]))
    return (solver.outcome(Ride.start(replace(setup, rings=rings))) for rings in sizes)


def map_winners(request: RideSetup) -> WinnerMap:
    """The page of the map that holds the set-up. Pages are whole rotations, so patterns line up."""
    setup = request.read()
    length = setup.positions * ceil(_RINGS_PER_PAGE / setup.positions)
    before = (setup.rings - 1) // length * length
    sizes = range(before + 1, min(before + length, MAX_RINGS) + 1)
    rows = seatings(setup)
    if setup.players not in rows:
        # The first player is the one who rides behind, and must be so on the whole page.
        rows = [seats[::-1] for seats in rows]
    return WinnerMap(
        tuple(sizes),
        tuple(
            SeatingWinners(seats, tuple(outcomes_by_rings(replace(setup, players=seats), sizes)))
            for seats in rows
        ),
    )
