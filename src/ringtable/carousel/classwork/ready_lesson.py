"""The printed 45-minute lesson, as a sequence of activities."""

from dataclasses import replace

from ringtable.carousel import Setup
from ringtable.carousel.classwork.tasks import NumberTask, PuzzleTask
from ringtable.carousel.curriculum.lesson import Topic, question_on
from ringtable.carousel.curriculum.puzzles import Task
from ringtable.carousel.curriculum.school_lesson import CANNOT_BE_WON, EXAMPLE, LAST_EXAMPLE
from ringtable.gatherings.classwork import PlanStep

_RINGS_TO_PREDICT = (5, 13, 7, 15, 8, 16)
"""From the guide's 5 to 16. Several share a winner, and no quotient is next to its winner."""


def _number(topic: Topic, setup: Setup, passes: int = 0) -> NumberTask:
    return NumberTask.of(question_on(topic, setup, passes))


def _question(topic: Topic, setup: Setup, passes: int = 0) -> PlanStep:
    return PlanStep("question", topic, (_number(topic, setup, passes),))


_predictions = tuple(
    PuzzleTask.of(Task.PREDICT, replace(EXAMPLE, rings=rings)) for rings in _RINGS_TO_PREDICT
)
_naming = (_number(Topic.REMAINDER, Setup(5, 17)), _number(Topic.NO_REMAINDER, Setup(5, 15)))
_passing = (_number(Topic.PASS, EXAMPLE, 1), PuzzleTask.of(Task.FEWEST, EXAMPLE))

STEPS = (
    ("ride", _question(Topic.CAROUSEL, EXAMPLE)),
    ("predict", PlanStep("set", Task.PREDICT, _predictions)),
    ("name-it", _question(Topic.STAR, replace(EXAMPLE, rings=100))),
    ("name-it", PlanStep("set", "lesson", _naming)),
    ("pass", PlanStep("set", "lesson", _passing)),
    ("pass", PlanStep("pairs", "")),
    ("prove-it", PlanStep("set", Task.POSSIBLE, (PuzzleTask.of(Task.POSSIBLE, CANNOT_BE_WON),))),
    ("look-back", _question(Topic.STAR, LAST_EXAMPLE)),
    ("look-back", _question(Topic.PASS, LAST_EXAMPLE, 1)),
)
"""Each with its phase."""
