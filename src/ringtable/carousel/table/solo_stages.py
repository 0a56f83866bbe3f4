"""The rides of Play now, which grow harder as one wins."""

from random import Random
from typing import NamedTuple

from ringtable.carousel import Move, Ride, Setup, simulate
from ringtable.carousel.seating import open_positions
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.table.messages import CarouselOptions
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
    Stage("steady", 7),
    Stage("expert", 5),
    Stage("expert", 6),
    Stage("expert", 7, hints=False),
    Stage("expert", 8, hints=False),
)


def solo_ride(number: int, rng: Random) -> tuple[CarouselOptions, Skill]:
    """The person can always force the gold. The first ride is always the same."""
    stage = STAGES[number - 1]
    if number == 1:
        return CarouselOptions(places=(1, 3)), stage.wizard
    size = stage.positions
    setups = [
        Setup(size, rings, (person, wizard))
        for rings in range(size * _ROTATIONS[0], size * _ROTATIONS[1] + 1)
        for person in range(1, size + 1)
        for wizard in open_positions(person, size)
    ]
    rng.shuffle(setups)
    setup = next(setup for setup in setups if _needs_thought(setup, stage.wizard))
    person, wizard = setup.players
    options = CarouselOptions(
        size, setup.rings, (person, wizard), hints=stage.hints, work_it_out=stage.work_it_out
    )
    return options, stage.wizard


def _needs_thought(setup: Setup, wizard: Skill) -> bool:
    """The first player can force the gold, but not by always taking or always passing."""
    person, solver = setup.players[0], Solver(setup)

    def wins_by_always(move: Move) -> bool:
        return simulate(setup, wizard, bots={person: lambda _: move}).ride.winner == person

    can_win = solver.real_winner(solver.state_of(Ride.start(setup))) == person
    return can_win and not wins_by_always(Move.TAKE) and not wins_by_always(Move.PASS)
