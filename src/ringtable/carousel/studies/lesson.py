"""Studies for the lesson: its questions, and the ring count that its pictures show."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.carousel import Move, Ride
from ringtable.carousel.curriculum.lesson import Topic, ask, turns_of
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import MAX_CHOICES


class LessonRequest(Struct, frozen=True):
    seed: Annotated[int, Meta(ge=0, lt=2**32)]


class LessonStep(Struct, frozen=True):
    topic: Topic
    setup: RideSetup
    passes: int
    options: tuple[int, ...]
    answer: int


class Lesson(Struct, frozen=True):
    steps: tuple[LessonStep, ...]


class RingCountRequest(Struct, frozen=True):
    setup: RideSetup
    passing: Annotated[frozenset[int], Meta(max_length=MAX_CHOICES)] = frozenset()
    """The rotations in which the first player passes, if they may."""


class RingCount(Struct, frozen=True):
    setup: RideSetup
    took: tuple[bool, ...]
    """For each turn, up to the gold ring's."""
    rotations: int
    remainder: int
    """Of the rings, shared among the positions."""
    star: int
    """The winning position before any pass."""
    passes: int
    winner: int


def plan_lesson(request: LessonRequest) -> Lesson:
    rng = Random(request.seed)
    questions = [ask(topic, rng) for topic in Topic]
    return Lesson(
        tuple(
            LessonStep(q.topic, RideSetup.of(q.setup), q.passes, tuple(q.options), q.answer)
            for q in questions
        )
    )


def count_rings(request: RingCountRequest) -> RingCount:
    setup = request.setup.read()
    turns = turns_of(setup, request.passing)
    rotations, remainder = divmod(setup.rings, setup.positions)
    return RingCount(
        setup=request.setup,
        took=tuple(move is Move.TAKE for move in turns),
        rotations=rotations,
        remainder=remainder,
        star=Ride.start(setup).winning_position,
        passes=turns.count(Move.PASS),
        winner=setup.position_at(len(turns) - 1),
    )
