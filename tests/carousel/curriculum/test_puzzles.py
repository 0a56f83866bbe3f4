"""The curriculum and its marking, against rides that are tried out one by one."""

from itertools import product
from random import Random

import pytest

from ringtable.carousel import Move, Ride, Setup
from ringtable.carousel.curriculum.lesson import Topic, ask, turns_of
from ringtable.carousel.curriculum.puzzles import Answer, Mark, Task, costs_a_star, mark
from ringtable.carousel.curriculum.stages import curriculum
from ringtable.carousel.wizards import Wizard, wizard_move
from tests.carousel.brute_force import winning_sequences


def rides_of(*tasks):
    return [ride for stage in curriculum() if stage.task in tasks for ride in stage.rides]


def ways(setup):
    return tuple(winning_sequences(Ride.start(setup), {}, setup.players[0]))


def test_five_stages_come_before_the_three_wizards():
    names = "predict win fewest every possible pip morwen aldebrand"
    assert [stage.name for stage in curriculum()] == names.split()
    assert sum(len(stage.rides) for stage in curriculum() if not stage.wizard) >= 40
    assert all(len(set(stage.rides)) == len(stage.rides) for stage in curriculum())


def test_every_seat_of_every_size_is_ridden_from():
    rides = rides_of(Task.WIN, Task.FEWEST, Task.EVERY, Task.POSSIBLE)
    seats = {(size, (seat,)) for size in range(4, 9) for seat in range(1, size + 1)}
    assert {(ride.positions, ride.players) for ride in rides} == seats


def test_one_prediction_is_right_and_some_have_no_remainder():
    rides = rides_of(Task.PREDICT)
    for ride in rides:
        seats = range(1, ride.positions + 1)
        right = [seat for seat in seats if mark(Task.PREDICT, ride, Answer(seat)) is Mark.RIGHT]
        assert right == [ride.rings % ride.positions or ride.positions]
    assert {ride.rings % ride.positions == 0 for ride in rides} == {True, False}


def test_finding_a_way_takes_both_moves():
    for ride in rides_of(Task.WIN):
        assert ways(ride)
        for way in ways(ride):
            assert set(way) == {"T", "P"}
            assert mark(Task.WIN, ride, Answer(rides=(way,))) is Mark.RIGHT
        assert mark(Task.WIN, ride, Answer(rides=("T",))) is Mark.LOST
        assert costs_a_star(ride, Mark.LOST)


def test_the_fewest_passes_must_be_said_and_shown():
    for ride in rides_of(Task.FEWEST):
        shortest, *_, longest = sorted(ways(ride), key=lambda way: way.count("P"))
        fewest = shortest.count("P")
        assert mark(Task.FEWEST, ride, Answer(fewest, (shortest,))) is Mark.RIGHT
        assert mark(Task.FEWEST, ride, Answer(fewest - 1, (shortest,))) is Mark.MISCOUNTED
        assert mark(Task.FEWEST, ride, Answer(longest.count("P"), (longest,))) is Mark.NOT_FEWEST


def test_every_way_must_be_found_and_none_counts_twice():
    for ride in rides_of(Task.EVERY):
        every = ways(ride)
        twice = (*every[:-1], every[0])
        assert 2 <= len(every) <= 6
        assert mark(Task.EVERY, ride, Answer(rides=every)) is Mark.NEW_WAY
        assert mark(Task.EVERY, ride, Answer(rides=twice)) is Mark.SAME_WAY
        assert mark(Task.EVERY, ride, Answer(rides=twice, no_more=True)) is Mark.MORE_WAYS
        assert mark(Task.EVERY, ride, Answer(rides=every, no_more=True)) is Mark.RIGHT


def test_whether_it_can_be_done_is_a_real_question():
    rides = rides_of(Task.POSSIBLE)
    for ride in rides:
        given = mark(Task.POSSIBLE, ride, Answer(no_more=True))
        assert given is (Mark.MORE_WAYS if ways(ride) else Mark.RIGHT)
        assert costs_a_star(ride, Mark.LOST) == bool(ways(ride))
    assert 1 / 3 <= sum(bool(ways(ride)) for ride in rides) / len(rides) <= 1 / 2


def beats(wizard, ride):
    """Every string of both players' choices with which the first one beats that Wizard."""
    player = ride.setup.players[0]
    if ride.is_over:
        return [""] if ride.winner == player else []
    if ride.takers_turn or ride.rings_remaining == 1:
        return beats(wizard, ride.apply(Move.TAKE))
    moves = ride.legal_moves() if ride.position == player else [wizard_move(wizard, ride)]
    moves = [move for move in moves if move is not Move.CLAIM]
    return [move + rest for move in moves for rest in beats(wizard, ride.apply(move))]


@pytest.mark.parametrize("wizard", Wizard)
def test_each_wizard_can_be_beaten(wizard):
    (stage,) = (stage for stage in curriculum() if stage.wizard is wizard)
    for ride in stage.rides:
        won = beats(wizard, Ride.start(ride))
        assert {mark(Task.DUEL, ride, Answer(rides=(way,))) for way in won} == {Mark.RIGHT}


def test_the_lessons_answers_are_the_arithmetic_that_it_teaches():
    for topic, seed in product(Topic, range(40)):
        question = ask(topic, Random(seed))
        setup, passes = question.setup, question.passes
        turns = turns_of(setup, frozenset(range(1, passes + 1)))
        winner = (setup.rings + passes - 1) % setup.positions + 1
        assert (turns.count(Move.PASS), setup.position_at(len(turns) - 1)) == (passes, winner)
        assert question.answer in question.options
        assert (setup.rings % setup.positions == 0) == (topic is Topic.NO_REMAINDER)
        if topic is Topic.STEER:
            assert (question.answer, winner) == (passes, setup.players[0])
        else:
            assert question.answer == winner


def test_a_pass_at_the_gold_ring_is_a_take():
    assert turns_of(Setup(4, 4, (1,)), frozenset({1, 2})) == list("PTTTT")
