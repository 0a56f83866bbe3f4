"""The Ring Game's `Classwork`: drawing tasks, marking answers, and what to go over."""

from functools import lru_cache
from random import Random

from msgspec import structs

from ringtable.carousel.classwork import duels
from ringtable.carousel.classwork.ready_lesson import STEPS
from ringtable.carousel.classwork.tasks import (
    CarouselAnswer,
    CarouselFeedback,
    CarouselTask,
    NumberTask,
    PuzzleTask,
)
from ringtable.carousel.curriculum.lesson import Topic, ask, question_on
from ringtable.carousel.curriculum.misconceptions import Misconception, diagnose, is_telling
from ringtable.carousel.curriculum.puzzles import REMEMBERED, Answer, Mark, Task
from ringtable.carousel.curriculum.stages import draw_rides
from ringtable.carousel.studies.curriculum import mark_puzzle
from ringtable.carousel.table.messages import CarouselOptions
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.gatherings.classwork import Classwork, Grade, Marking

LESSON = "lesson"
NO_MORE = "no more"
PUZZLES_IN_A_SET = 6
_DRAWS = 50

_NUMBER_IN = {Task.PREDICT: Topic.CAROUSEL, Task.FEWEST: Topic.STEER}
"""The puzzles that ask for a number, each with the lesson's question that asks for the same."""
_CURES = {
    Misconception.NO_REMAINDER_IS_FIRST: Topic.NO_REMAINDER,
    Misconception.PASS_FORGOTTEN: Topic.PASS,
    Misconception.PASS_BACKWARDS: Topic.PASS,
    Misconception.QUOTIENT: Topic.REMAINDER,
}
_ASKED: dict[str, str] = {
    **dict.fromkeys(
        (Topic.CAROUSEL, Topic.NO_REMAINDER, Topic.STAR, Task.PREDICT), "who wins with {facts}?"
    ),
    **dict.fromkeys((Topic.STEER, Task.FEWEST), "how many passes win at {seat} with {facts}?"),
    Topic.CLOCK: "where is the hand after {rings} hours?",
    Topic.REMAINDER: "what is left over of {facts}?",
    Topic.PASS: "who wins with {facts} and {passes} passed?",
    Task.WIN: "win at {seat} with {facts}",
    Task.EVERY: "find every way to win at {seat} with {facts}",
    Task.POSSIBLE: "can {seat} win with {facts}?",
}


class CarouselClasswork(Classwork[CarouselTask, CarouselAnswer, CarouselOptions]):
    task_types = CarouselTask
    answer_type = CarouselAnswer
    feedback_type = CarouselFeedback
    set_topics = (LESSON, *(task.value for task in Task if task is not Task.DUEL))
    question_topics = tuple(topic.value for topic in Topic)
    lesson = tuple(step for _, step in STEPS)

    def draw_set(self, topic: str, rng: Random) -> tuple[CarouselTask, ...]:
        if topic == LESSON:
            return tuple(self.draw_question(each, rng) for each in Topic)
        rides = draw_rides(Task(topic), PUZZLES_IN_A_SET, rng)
        return tuple(PuzzleTask.of(Task(topic), ride) for ride in rides)

    def draw_question(self, topic: str, rng: Random) -> NumberTask:
        drawn = (ask(Topic(topic), rng) for _ in range(_DRAWS))
        return NumberTask.of(next(filter(is_telling, drawn), None) or ask(Topic(topic), rng))

    def mark(self, task: CarouselTask, answer: CarouselAnswer) -> Marking:
        return (
            _mark_puzzle(task, answer)
            if isinstance(task, PuzzleTask)
            else _mark_number(task, answer)
        )

    def right_answer(self, question: CarouselTask) -> str:
        return str(question.read().answer) if isinstance(question, NumberTask) else ""

    def follow_up(self, task: CarouselTask, misconception: str | None) -> str:
        own = task.topic if isinstance(task, NumberTask) else _NUMBER_IN.get(task.task, Topic.STEER)
        return _CURES.get(Misconception(misconception), own) if misconception else own

    def describe(self, task: CarouselTask) -> str:
        setup = task.setup
        asked = _ASKED[task.topic if isinstance(task, NumberTask) else task.task]
        passes = task.passes if isinstance(task, NumberTask) else 0
        facts = f"{setup.rings} rings for {setup.positions} riders"
        return asked.format(facts=facts, rings=setup.rings, passes=passes, seat=setup.players[0])

    def draw_duel(self, rng: Random) -> CarouselOptions:
        setup = duels.draw_duel(rng)
        first, second = setup.players
        return CarouselOptions(
            setup.positions,
            setup.rings,
            (first, second),
            missed_claim=setup.missed_claim,
            hints=False,
        )

    def class_options(self) -> CarouselOptions:
        return CarouselOptions(work_it_out=True)

    def apply_class_options(
        self, duel: CarouselOptions, of_class: CarouselOptions
    ) -> CarouselOptions:
        """Of a class's options only Work it out counts."""
        return structs.replace(duel, work_it_out=of_class.work_it_out)

    def swap_places(self, options: CarouselOptions, rng: Random) -> CarouselOptions:
        """The ending has told where a hidden star began, so that ride needs other numbers."""
        ride = options
        while options.work_it_out and ride.rings == options.rings:
            ride = self.draw_duel(rng)
        return structs.replace(ride, places=ride.places and ride.places[::-1])


@lru_cache(REMEMBERED)
def _mark_number(task: NumberTask, answer: CarouselAnswer) -> Marking:
    question = task.read()
    if answer.number is None or answer.number not in question.options:
        raise RefusalError(Refusal.MALFORMED, "the number is not among the options")
    grade: Grade = "right" if answer.number == question.answer else "wrong"
    return Marking(str(answer.number), grade, diagnose(question, answer.number))


@lru_cache(REMEMBERED)
def _mark_puzzle(puzzle: PuzzleTask, answer: CarouselAnswer) -> Marking:
    setup, topic = puzzle.setup.read(), _NUMBER_IN.get(puzzle.task)
    if (answer.number is None) == bool(topic) or not (answer.rides or answer.no_more):
        raise RefusalError(Refusal.MALFORMED, "that is no answer to this puzzle")
    marked = mark_puzzle(puzzle.task, setup, Answer(answer.number, answer.rides, answer.no_more))
    grade: Grade = "right" if marked.mark is Mark.RIGHT else "wrong" if marked.slip else "partly"
    said, misconception = NO_MORE if answer.no_more else answer.rides[-1], None
    if topic and answer.number is not None:
        said = f"{answer.number}" if puzzle.task is Task.PREDICT else f"{answer.number} {said}"
        misconception = diagnose(question_on(topic, setup), answer.number)
    return Marking(said, grade, misconception, CarouselFeedback(marked))
