"""Rides for a pair of children."""

from random import Random

from ringtable.carousel import MissedClaim, Move, Ride, Setup
from ringtable.carousel.curriculum.puzzles import count_ways, play_to_end
from ringtable.carousel.seating import open_positions
from ringtable.carousel.wizards import Wizard, wizard_move

_SIZES = (4, 5)
_ROTATIONS = (3, 5)


def draw_duel(rng: Random) -> Setup:
    """The first rider can win against any play, and the second against Pip. Taking wins nothing."""
    while True:
        size = rng.choice(_SIZES)
        rings = rng.randint(*(size * rotations for rotations in _ROTATIONS))
        first = rng.randint(1, size)
        second = rng.choice(open_positions(first, size))
        setup = Setup(size, rings, (first, second), missed_claim=MissedClaim.AUTOMATIC)
        needs_thought = play_to_end(setup, "").winner not in setup.players
        if needs_thought and count_ways(setup) and _can_beat_pip(Ride.start(setup), second):
            return setup


def _can_beat_pip(ride: Ride, child: int) -> bool:
    while not ride.is_over and (ride.position != child or ride.why_illegal(Move.PASS)):
        ride = ride.apply(wizard_move(Wizard.PIP, ride))
    if ride.is_over:
        return ride.winner == child
    return any(_can_beat_pip(ride.apply(move), child) for move in (Move.TAKE, Move.PASS))
