from itertools import product

import pytest

from ringtable.carousel.printables.answers import answer_values
from ringtable.carousel.printables.exercises import ROTATIONS, Kind, choose_exercises
from ringtable.carousel.printables.worksheet import MAX_COUNT

KINDS = list(Kind)


@pytest.fixture(scope="module")
def longest():
    return choose_exercises(MAX_COUNT, seed=1)


def winner_alone(setup, choices):
    """Counted out ring by ring, without the engine. The player takes once `choices` run out."""
    rings, turn, choices = setup.rings, 0, iter(choices)
    while rings > 1:
        mine = turn % setup.positions + 1 == setup.players[0]
        rings -= not (mine and next(choices, "T") == "P")
        turn += 1
    return turn % setup.positions + 1


def test_a_seed_keeps_its_rides():
    rides = [(e.setup.positions, e.setup.rings, e.setup.players) for e in choose_exercises(8, 7)]
    assert rides == [
        (5, 9, (5,)),
        (5, 14, (4,)),
        (6, 29, (2,)),
        (5, 16, (3,)),
        (4, 15, (2,)),
        (6, 20, (4,)),
        (8, 28, (8,)),
        (5, 10, (1, 3)),
    ]


@pytest.mark.parametrize("count", [1, 2, 6, 7, 8, 23, MAX_COUNT])
def test_exercises_differ_and_rise_in_difficulty(count):
    exercises = choose_exercises(count, seed=count)
    assert len({exercise.setup for exercise in exercises}) == count
    grades = [(KINDS.index(exercise.kind), exercise.setup.rings) for exercise in exercises]
    assert grades == sorted(grades)
    assert len({exercise.kind for exercise in exercises}) == min(count, len(KINDS))


@pytest.mark.parametrize("kind", [Kind.POSSIBLE, Kind.RIVAL])
def test_can_it_be_done_has_both_answers(longest, kind):
    assert {each.can_be_won for each in longest if each.kind is kind} == {True, False}


def test_no_ride_outlasts_the_childs_table(longest):
    for exercise in longest:
        ride = exercise.start
        while not ride.is_over:
            ride = ride.apply("P" if "P" in ride.legal_moves() else "T")
        assert ride.rotation <= ROTATIONS


def test_the_key_agrees_with_counting_out_every_way(longest):
    for exercise in longest:
        if exercise.kind is Kind.RIVAL:
            continue
        setup, values = exercise.setup, answer_values(exercise)
        assert values["gold"] == winner_alone(setup, "")
        if exercise.kind is Kind.PASS:
            assert values["once"] == winner_alone(setup, "P")
            assert values["twice"] == winner_alone(setup, "PP")
        ways = product("TP", repeat=ROTATIONS)
        passes = [way.count("P") for way in ways if winner_alone(setup, way) == setup.players[0]]
        assert exercise.can_be_won == bool(passes) == (values["steps"] <= exercise.chances_to_pass)
        if passes:
            assert values["passes"] == values["steps"] == min(passes)
