"""The ride that is offered to whoever has won by following the star."""

from dataclasses import replace
from random import Random

from ringtable.carousel import Ride, Setup
from ringtable.carousel.analysis import can_force
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.table.messages import MAX_RINGS


def rings_to_work_out(won: Setup, winner: int, rng: Random) -> int:
    """About as many rings as in the ride that was won, with which the star starts elsewhere.

    If possible the winner can win again, and has to pass for it.
    """
    least = max(won.positions + 1, won.rings - won.positions + 1)
    most = min(MAX_RINGS, max(won.rings, least) + won.positions - 1)
    solver, old_star = Solver(replace(won, rings=most)), Ride.start(won).winning_position

    def merit(rings: int) -> tuple[bool, ...]:
        ride = Ride.start(replace(won, rings=rings))
        can_win = can_force(solver, ride, winner)
        return can_win, ride.winning_position != old_star, ride.winning_position != winner

    sizes = [won.rings, *range(least, most + 1)]
    return max(rng.sample(sizes, len(sizes)), key=merit)
