"""The lesson's questions, and the arithmetic of a ride that they teach."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from ringtable.carousel.curriculum.puzzles import count_ways, passes_short, play_to_end
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import Setup

_HOURS = 12


class Topic(StrEnum):
    """In the order in which they are taught."""

    CLOCK = "clock"
    CAROUSEL = "carousel"
    REMAINDER = "remainder"
    NO_REMAINDER = "no-remainder"
    STAR = "star"
    PASS = "pass"
    STEER = "steer"


@dataclass(frozen=True, slots=True)
class Question:
    topic: Topic
    setup: Setup
    passes: int
    """The player's, in the ride that shows the answer."""
    options: range
    answer: int


def turns_of(setup: Setup, passing: frozenset[int]) -> list[Move]:
    """Every turn of a ride on which the first player passes in these rotations, if they may."""
    ride, turns = Ride.start(setup), []
    while not ride.is_over:
        wanted = ride.position == setup.players[0] and ride.rotation in passing
        turns.append(Move.PASS if wanted and not ride.why_illegal(Move.PASS) else Move.TAKE)
        ride = ride.apply(turns[-1])
    return turns


def ask(topic: Topic, rng: Random) -> Question:
    return question_on(topic, _ride_for(topic, rng), 2 if topic is Topic.PASS else 0)


def question_on(topic: Topic, setup: Setup, passes: int = 0) -> Question:
    size = setup.positions
    if topic is Topic.REMAINDER:
        return Question(topic, setup, 0, range(size), setup.rings % size)
    if topic is Topic.STEER:
        return Question(topic, setup, passes_short(setup), range(size), passes_short(setup))
    winner = play_to_end(setup, Move.PASS * passes).position
    return Question(topic, setup, passes, range(1, size + 1), winner)


def _ride_for(topic: Topic, rng: Random) -> Setup:
    if topic is Topic.CLOCK:
        return Setup(_HOURS, rng.randint(_HOURS + 2, 2 * _HOURS - 1), (1,))
    size = rng.randint(4, 6)
    # STAR has too many rings to count one by one, so it needs the remainder.
    laps = 10 if topic is Topic.STAR else rng.randint(2, 3) if topic is Topic.CAROUSEL else 3
    rings = laps * size + (0 if topic is Topic.NO_REMAINDER else rng.randint(1, size - 1))
    rides = [Setup(size, rings, (seat,)) for seat in range(1, size + 1)]
    if topic is Topic.STEER:
        rides = [ride for ride in rides if passes_short(ride) > 1 and count_ways(ride)]
    return rng.choice(rides)
