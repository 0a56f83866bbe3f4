"""The tasks that a class is set, and a child's answers. Tasks are stored."""

from typing import Annotated, Self, TypeAlias

from msgspec import Meta

from ringtable.carousel import Setup
from ringtable.carousel.curriculum.lesson import Question, Topic, question_on
from ringtable.carousel.curriculum.puzzles import Task
from ringtable.carousel.setup import MAX_POSITIONS
from ringtable.carousel.studies.curriculum import MarkedAnswer, all_taking
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import Choices
from ringtable.gatherings.classwork import GameAnswer, GameFeedback, GameTask


class NumberTask(GameTask, tag="carousel-number", frozen=True):
    """A step of the lesson."""

    topic: Topic
    setup: RideSetup
    passes: int
    options: tuple[int, ...]

    @classmethod
    def of(cls, question: Question) -> Self:
        # The passes of this topic are its answer.
        passes = 0 if question.topic is Topic.STEER else question.passes
        return cls(question.topic, RideSetup.of(question.setup), passes, tuple(question.options))

    def read(self) -> Question:
        return question_on(self.topic, self.setup.read(), self.passes)


class PuzzleTask(GameTask, tag="carousel-puzzle", frozen=True):
    task: Task
    setup: RideSetup
    taking: str
    """The choices of the ride on which everybody takes."""

    @classmethod
    def of(cls, task: Task, setup: Setup) -> Self:
        return cls(task, RideSetup.of(setup), all_taking(setup))


class CarouselAnswer(GameAnswer, frozen=True):
    number: Annotated[int, Meta(ge=0, le=MAX_POSITIONS)] | None = None
    rides: Annotated[tuple[Choices, ...], Meta(max_length=25)] = ()
    """At a puzzle: the wins so far, and then the ride that has just ended."""
    no_more: bool = False


class CarouselFeedback(GameFeedback, frozen=True):
    marked: MarkedAnswer


CarouselTask: TypeAlias = NumberTask | PuzzleTask
