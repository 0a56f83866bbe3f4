"""The rides of Play now, which grow harder as one wins."""

from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from ringtable.carousel import Move, Ride, Setup
from ringtable.carousel.curriculum.stages import needs_thought, strategy_wins
from ringtable.carousel.seating import open_positions
from ringtable.carousel.table.messages import CarouselOptions
from ringtable.carousel.wizards import WIZARDS, Wizard
from ringtable.tables.advisor import Skill

_ROTATIONS = (3, 5)


class Stage(NamedTuple):
    wizard: Skill
    positions: int
    work_it_out: bool = True
    hints: bool = True


STAGES = (
    Stage("novice", 5, work_it_out=False),
    Stage("steady", 4, work_it_out=False),
    Stage("novice", 5),
    Stage("novice", 6),
    Stage("steady", 5),
    Stage("steady", 6),
    Stage("steady", 7),
    Stage("steady", 8),
    Stage("steady", 9, hints=False),
    Stage("expert", 8, hints=False),
)
FIRST_TO_WORK_OUT = 1 + [stage.work_it_out for stage in STAGES].index(True)


def solo_ride(number: int, rng: Random) -> tuple[CarouselOptions, Skill]:
    """The person can always force the gold. The first ride is always the same."""
    stage = STAGES[number - 1]
    if number == 1:
        return CarouselOptions(places=(1, 3)), stage.wizard
    size = stage.positions
    drawn = (rng.choice(_candidates(size)) for _ in count())
    setup = next(setup for setup in drawn if _suits(setup, WIZARDS[stage.wizard]))
    person, wizard = setup.players
    options = CarouselOptions(
        size, setup.rings, (person, wizard), hints=stage.hints, work_it_out=stage.work_it_out
    )
    return options, stage.wizard


@cache
def _candidates(size: int) -> tuple[Setup, ...]:
    return tuple(
        Setup(size, rings, (person, wizard))
        for rings in range(size * _ROTATIONS[0], size * _ROTATIONS[1] + 1)
        for person in range(1, size + 1)
        for wizard in open_positions(person, size)
    )


@cache  # This runs on the event loop, and as few as one ride in fifty suits.
def _suits(setup: Setup, wizard: Wizard) -> bool:
    def take_once(ride: Ride) -> Move:
        return Move.TAKE if ride.rotation == 1 else Move.PASS

    # On these sizes, taking once and then passing wins whatever else can be won against Aldebrand.
    return needs_thought(setup, wizard) and (
        wizard == Wizard.ALDEBRAND or not strategy_wins(take_once, wizard, setup)
    )
