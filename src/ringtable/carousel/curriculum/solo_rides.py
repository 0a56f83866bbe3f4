"""The stages of Play now, which grow harder as one wins, and the rides that suit each."""

from collections.abc import Iterator
from typing import NamedTuple

from ringtable.carousel.curriculum.stages import needs_thought, strategy_wins
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.seating import open_positions
from ringtable.carousel.setup import Setup
from ringtable.carousel.wizards import Wizard
from ringtable.core.precomputed import precomputed

_ROTATIONS = (3, 5)


class SoloStage(NamedTuple):
    wizard: Wizard
    positions: int
    work_it_out: bool = True
    hints: bool = True


STAGES = (
    SoloStage(Wizard.PIP, 5, work_it_out=False),
    SoloStage(Wizard.MORWEN, 4, work_it_out=False),
    SoloStage(Wizard.PIP, 5),
    SoloStage(Wizard.PIP, 6),
    SoloStage(Wizard.MORWEN, 5),
    SoloStage(Wizard.MORWEN, 6),
    SoloStage(Wizard.MORWEN, 7),
    SoloStage(Wizard.MORWEN, 8),
    SoloStage(Wizard.MORWEN, 9, hints=False),
    SoloStage(Wizard.ALDEBRAND, 8, hints=False),
)
FIRST_TO_WORK_OUT = 1 + [stage.work_it_out for stage in STAGES].index(True)


@precomputed
def rides_by_stage() -> dict[SoloStage, list[Setup]]:
    """For all but the first. The person, who is the first player, can always force the gold."""
    return {
        stage: [ride for ride in _candidates(stage.positions) if _suits(ride, stage.wizard)]
        for stage in STAGES[1:]
    }


def _candidates(size: int) -> Iterator[Setup]:
    for rings in range(size * _ROTATIONS[0], size * _ROTATIONS[1] + 1):
        for person in range(1, size + 1):
            for wizard in open_positions(person, size):
                yield Setup(size, rings, (person, wizard))


def _suits(setup: Setup, wizard: Wizard) -> bool:
    def take_once(ride: Ride) -> Move:
        return Move.TAKE if ride.rotation == 1 else Move.PASS

    # On these sizes, taking once and then passing wins whatever else can be won against Aldebrand.
    return needs_thought(setup, wizard) and (
        wizard == Wizard.ALDEBRAND or not strategy_wins(take_once, wizard, setup)
    )
