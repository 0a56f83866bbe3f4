from random import Random

import pytest

from ringtable.carousel import Move, Ride, Setup, solve
from ringtable.carousel.classwork.tasks import CarouselAnswer, NumberTask, PuzzleTask
from ringtable.carousel.classwork.work import CarouselClasswork
from ringtable.carousel.curriculum.lesson import Topic, question_on
from ringtable.carousel.curriculum.puzzles import Task, count_ways
from ringtable.carousel.table.driver import setup_of
from ringtable.carousel.wizards import Wizard, wizard_move
from ringtable.core.refusals import RefusalError

WORK = CarouselClasswork()


def marks(task):
    """For each option: "right", the misconception, or None."""
    marked = (WORK.mark(task, CarouselAnswer(number)) for number in task.options)
    return [each.grade if each.grade == "right" else each.misconception for each in marked]


OFF, QUOTIENT, FIRST = "off-by-one", "quotient", "no-remainder-is-first"
FORGOTTEN, BACKWARDS = "pass-forgotten", "pass-backwards"


@pytest.mark.parametrize(
    ("topic", "setup", "passes", "expected"),
    [
        ("carousel", Setup(6, 17), 0, [None, QUOTIENT, None, OFF, "right", OFF]),
        ("carousel", Setup(5, 16), 0, ["right", OFF, QUOTIENT, None, OFF]),
        ("no-remainder", Setup(6, 18), 0, [FIRST, None, QUOTIENT, None, OFF, "right"]),
        ("star", Setup(4, 100), 0, [FIRST, None, OFF, "right"]),
        ("remainder", Setup(6, 19), 0, [OFF, "right", OFF, QUOTIENT, None, None]),
        ("remainder", Setup(6, 23), 0, [None, None, None, QUOTIENT, OFF, "right"]),
        ("pass", Setup(6, 19), 2, [FORGOTTEN, OFF, "right", OFF, BACKWARDS, None]),
        ("pass", Setup(6, 23), 1, [FIRST, None, None, BACKWARDS, FORGOTTEN, "right"]),
        ("steer", Setup(6, 19, (3,)), 0, [None, OFF, "right", OFF, BACKWARDS, None]),
    ],
)
def test_a_wrong_number_names_the_thinking_behind_it(topic, setup, passes, expected):
    assert marks(NumberTask.of(question_on(Topic(topic), setup, passes))) == expected


def test_a_drawn_question_tells_the_misconceptions_apart():
    rng = Random(1)
    for topic, shown in {
        "remainder": {QUOTIENT},
        "no-remainder": {FIRST, QUOTIENT},
        "pass": {FORGOTTEN, BACKWARDS},
        "steer": {BACKWARDS},
    }.items():
        for _ in range(30):
            assert {"right", *shown} <= set(marks(WORK.draw_question(topic, rng)))


def test_a_question_about_steering_does_not_carry_its_answer():
    assert WORK.draw_question("steer", Random(1)).passes == 0


@pytest.mark.parametrize(
    ("task", "answer", "said", "grade", "misconception"),
    [
        ("predict", CarouselAnswer(4, ("TTTTT",)), "4", "wrong", QUOTIENT),
        ("fewest", CarouselAnswer(2, ("PPTTT",)), "2 PPTTT", "right", None),
        ("fewest", CarouselAnswer(1, ("PPTTT",)), "1 PPTTT", "wrong", OFF),
        ("win", CarouselAnswer(rides=("TTTTT",)), "TTTTT", "wrong", None),
        ("every", CarouselAnswer(rides=("PPTTT",)), "PPTTT", "partly", None),
        ("possible", CarouselAnswer(no_more=True), "no more", "wrong", None),
    ],
)
def test_a_puzzle_is_marked_by_its_ride(task, answer, said, grade, misconception):
    assert WORK.mark(PuzzleTask.of(Task(task), Setup(4, 19)), answer)[:3] == (
        said,
        grade,
        misconception,
    )


@pytest.mark.parametrize(
    "answer",
    [
        CarouselAnswer(),
        CarouselAnswer(rides=("PP",)),
        CarouselAnswer(rides=("T" * 9,)),
        CarouselAnswer(2, ("PPTTT",)),
    ],
)
def test_what_is_no_answer_is_refused(answer):
    with pytest.raises(RefusalError):
        WORK.mark(PuzzleTask.of(Task.WIN, Setup(4, 19)), answer)


@pytest.mark.parametrize("seed", range(10))
def test_a_set_has_six_different_puzzles_that_can_be_won_unless_it_asks_whether(seed):
    for topic in WORK.set_topics[2:]:
        setups = {task.setup.read() for task in WORK.draw_set(topic, Random(seed))}
        assert len(setups) == 6
        winnable = {count_ways(setup) > 0 for setup in setups}
        assert winnable == ({True, False} if topic == "possible" else {True})


def winners_against_pip(ride, child):
    if ride.is_over:
        return {ride.winner}
    moves = [move for move in (Move.TAKE, Move.PASS) if not ride.why_illegal(move)]
    if ride.position != child:
        moves = [wizard_move(Wizard.PIP, ride)]
    return set().union(*(winners_against_pip(ride.apply(move), child) for move in moves))


@pytest.mark.parametrize("seed", range(20))
def test_each_of_a_pair_gets_one_ride_that_they_can_force(seed):
    options = WORK.draw_duel(Random(seed))
    for seat, ridden in enumerate((options, WORK.swap_places(options, Random(seed)))):
        setup = setup_of(ridden, ridden.places)
        assert solve(setup).outcome.winner == ridden.places[seat]
        assert ridden.places[0] in winners_against_pip(Ride.start(setup), ridden.places[0])
        assert Ride.start(setup).winning_position not in ridden.places
