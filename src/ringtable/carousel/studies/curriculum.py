"""The path of puzzles, and marking an answer to one."""

from typing import Annotated

from msgspec import Meta, Struct

from ringtable.carousel import Move, Setup
from ringtable.carousel.curriculum import puzzles
from ringtable.carousel.curriculum.puzzles import Mark, Task
from ringtable.carousel.curriculum.stages import Stage, path
from ringtable.carousel.studies.film import Choices, Ridden, unroll
from ringtable.carousel.studies.setups import RideSetup
from ringtable.carousel.wizards import Wizard
from ringtable.core.refusals import Refusal, RefusalError


class PathWish(Struct, frozen=True):
    """There is only one path."""


class PathPuzzle(Struct, frozen=True):
    id: str
    setup: RideSetup
    taking: str
    """The choices of the ride on which everybody takes."""


class PathStage(Struct, frozen=True):
    name: str
    task: Task
    wizard: Wizard | None
    puzzles: tuple[PathPuzzle, ...]


class PuzzlePath(Struct, frozen=True):
    stages: tuple[PathStage, ...]


class PathAnswer(Struct, frozen=True):
    puzzle: Annotated[str, Meta(max_length=40)]
    number: int | None = None
    """The position predicted, or the passes promised."""
    rides: Annotated[tuple[Choices, ...], Meta(max_length=50)] = ()
    """Finished rides, the newest last."""
    no_more: bool = False


class PathMark(Struct, frozen=True):
    mark: Mark
    slip: bool
    found: tuple[str, ...]
    """The different wins among the rides."""
    ways: int
    passes_short: int


def show_path(_: PathWish) -> PuzzlePath:
    return PuzzlePath(
        tuple(
            PathStage(
                stage.name,
                stage.task,
                stage.wizard,
                tuple(_puzzle(stage, ride) for ride in stage.rides),
            )
            for stage in path()
        )
    )


def _puzzle(stage: Stage, setup: Setup) -> PathPuzzle:
    silver = [setup.position_at(turn) in setup.players for turn in range(setup.rings - 1)]
    return PathPuzzle(stage.id_of(setup), RideSetup.of(setup), Move.TAKE * sum(silver))


def mark_answer(given: PathAnswer) -> PathMark:
    known = {stage.id_of(ride): (stage.task, ride) for stage in path() for ride in stage.rides}
    if given.puzzle not in known:
        raise RefusalError(Refusal.MALFORMED, f"the path has no puzzle {given.puzzle!r}")
    task, setup = known[given.puzzle]
    for number, choices in enumerate(given.rides, 1):
        turns, _ = unroll(Ridden(RideSetup.of(setup), choices))
        if not turns[-1].is_over:
            raise RefusalError(Refusal.MALFORMED, f"ride {number} is not over")
    mark = puzzles.mark(task, setup, puzzles.Answer(given.number, given.rides, given.no_more))
    return PathMark(
        mark=mark,
        slip=puzzles.is_slip(setup, mark),
        found=puzzles.ways_found(setup, given.rides),
        ways=puzzles.count_ways(setup),
        passes_short=puzzles.passes_short(setup),
    )
