"""The public `solve` and its `Solution`, built on `solver/`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from ringtable.carousel.ride import Ride
from ringtable.carousel.setup import Setup
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.limits import check_range
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.solver.sequences import count_winning_sequences, winning_sequences
from ringtable.core.parsing.arguments import check_type, whole


@dataclass(frozen=True, slots=True)
class Solution:
    """The sequences are those of the first of `setup.players`."""

    start: Ride
    outcome: Outcome
    sequence_count: int | None
    """None if the ride is endless."""
    first_sequences: tuple[str, ...]


def solve(ride: Setup | Ride, *, listed: int = 100) -> Solution:
    """Solve a ride from its start or from any point, and list up to `listed` winning sequences."""
    check_type("ride", ride, Setup, Ride)
    start = ride if isinstance(ride, Ride) else Ride.start(ride)
    return _solve(Solver(start.setup), start, whole("listed", listed, least=0))


def solve_range(setup: Setup, fewest_rings: int, *, listed: int) -> Iterator[Solution]:
    """Each ride from `fewest_rings` up to `setup.rings`. Any refusal comes at the call."""
    fewest = replace(setup, rings=fewest_rings)
    sizes = range(fewest.rings, setup.rings + 1)
    check_range(setup, sizes)
    solver = Solver(setup)
    return (_solve(solver, Ride.start(replace(setup, rings=rings)), listed) for rings in sizes)


def _solve(solver: Solver, start: Ride, listed: int) -> Solution:
    player = start.setup.players[0]
    outcome = solver.outcome(start)
    count = None if outcome.endless else count_winning_sequences(solver, start, player)
    first = tuple(islice(winning_sequences(solver, start, player), listed))
    return Solution(start, outcome, count, first)
