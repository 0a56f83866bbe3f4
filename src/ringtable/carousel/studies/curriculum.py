"""Studies for the curriculum: listing its puzzles, the daily ride, and marking an answer to one."""

import datetime
from contextlib import suppress
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.carousel import Move, Setup
from ringtable.carousel.curriculum import puzzles
from ringtable.carousel.curriculum.daily import DAILY_TASK, daily_ride
from ringtable.carousel.curriculum.puzzles import Mark, Task
from ringtable.carousel.curriculum.stages import Stage, curriculum
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import Choices, WrittenRide, play_choices
from ringtable.carousel.wizards import Wizard
from ringtable.core.refusals import Refusal, RefusalError

_DAILY = "daily-"
"""With a date after it, the id of that day's ride."""


class CurriculumRequest(Struct, frozen=True):
    """Empty: there is only one curriculum."""


class PuzzleView(Struct, frozen=True):
    id: str
    setup: RideSetup
    taking: str
    """The choices of the ride on which everybody takes."""


class StageView(Struct, frozen=True):
    name: str
    task: Task
    wizard: Wizard | None
    puzzles: tuple[PuzzleView, ...]


class CurriculumView(Struct, frozen=True):
    stages: tuple[StageView, ...]


class DailyRideRequest(Struct, frozen=True):
    date: datetime.date


class DailyRideView(Struct, frozen=True):
    task: Task
    puzzle: PuzzleView


class MarkRequest(Struct, frozen=True):
    puzzle: Annotated[str, Meta(max_length=40)]
    number: int | None = None
    """The position predicted, or the passes promised."""
    rides: Annotated[tuple[Choices, ...], Meta(max_length=50)] = ()
    """Finished rides, the newest last."""
    no_more: bool = False


class MarkedAnswer(Struct, frozen=True):
    mark: Mark
    slip: bool
    found: tuple[str, ...]
    """The different wins among the rides."""
    ways: int
    passes_short: int


def show_curriculum(_: CurriculumRequest) -> CurriculumView:
    return CurriculumView(
        tuple(
            StageView(
                stage.name,
                stage.task,
                stage.wizard,
                tuple(_puzzle(stage, ride) for ride in stage.rides),
            )
            for stage in curriculum()
        )
    )


def _puzzle(stage: Stage, setup: Setup) -> PuzzleView:
    return PuzzleView(stage.id_of(setup), RideSetup.of(setup), all_taking(setup))


def show_daily_ride(request: DailyRideRequest) -> DailyRideView:
    setup = daily_ride(request.date)
    puzzle = PuzzleView(f"{_DAILY}{request.date}", RideSetup.of(setup), all_taking(setup))
    return DailyRideView(DAILY_TASK, puzzle)


def all_taking(setup: Setup) -> str:
    silver = [setup.position_at(turn) in setup.players for turn in range(setup.rings - 1)]
    return Move.TAKE * sum(silver)


def mark_answer(request: MarkRequest) -> MarkedAnswer:
    answer = puzzles.Answer(request.number, request.rides, request.no_more)
    return mark_puzzle(*_find_puzzle(request.puzzle), answer)


def _find_puzzle(wanted: str) -> tuple[Task, Setup]:
    if wanted.startswith(_DAILY):
        with suppress(ValueError):
            return DAILY_TASK, daily_ride(datetime.date.fromisoformat(wanted.removeprefix(_DAILY)))
    stages = curriculum()
    known = {stage.id_of(ride): (stage.task, ride) for stage in stages for ride in stage.rides}
    if wanted not in known:
        raise RefusalError(Refusal.MALFORMED, f"the path has no puzzle {wanted!r}")
    return known[wanted]


def mark_puzzle(task: Task, setup: Setup, answer: puzzles.Answer) -> MarkedAnswer:
    """Raises RefusalError."""
    for number, choices in enumerate(answer.rides, 1):
        if not _is_whole_ride(setup, choices):
            raise RefusalError(Refusal.MALFORMED, f"ride {number} is not over")
    mark = puzzles.mark(task, setup, answer)
    return MarkedAnswer(
        mark=mark,
        slip=puzzles.costs_a_star(setup, mark),
        found=puzzles.ways_found(setup, answer.rides),
        ways=puzzles.count_ways(setup),
        passes_short=puzzles.passes_short(setup),
    )


@lru_cache(puzzles.REMEMBERED)
def _is_whole_ride(setup: Setup, choices: str) -> bool:
    """Raises RefusalError for choices that cannot be made."""
    turns, _ = play_choices(WrittenRide(RideSetup.of(setup), choices))
    return turns[-1].is_over
