"""A year of daily rides."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean

import pytest

from ringtable.carousel import Move, Ride
from ringtable.carousel.curriculum.daily import DAILY_TASK, daily_ride
from ringtable.carousel.curriculum.puzzles import Answer, Mark, mark, ways_to_win

YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


@pytest.fixture(scope="module")
def rides():
    return [daily_ride(day) for day in YEAR]


def ridden(setup, passes):
    """Who wins if the player passes so often and then takes, and the choices."""
    ride, choices = Ride.start(setup).after_takers(), ""
    while ride.rings_remaining > 1:
        choices += Move.PASS if len(choices) < passes else Move.TAKE
        ride = ride.apply(choices[-1]).after_takers()
    return ride.winner or ride.winning_position, choices


def solves(setup, number):
    return mark(DAILY_TASK, setup, Answer(number, (ridden(setup, number)[1],))) is Mark.RIGHT


def test_the_remainder_gives_the_one_right_answer(rides):
    for setup in rides:
        worked_out = (setup.players[0] - setup.rings) % setup.positions
        assert [n for n in range(setup.positions) if solves(setup, n)] == [worked_out]


def test_always_taking_and_always_passing_never_win(rides):
    for setup in rides:
        assert setup.players[0] not in (ridden(setup, 0)[0], ridden(setup, setup.rings)[0])


def test_no_number_is_a_good_guess(rides):
    right = Counter((setup.players[0] - setup.rings) % setup.positions for setup in rides)
    assert max(right.values()) / len(rides) < 0.22


def test_tossing_a_coin_seldom_gets_the_gold(rides):
    assert fmean(sum(0.5 ** len(way) for way in ways_to_win(setup)) for setup in rides) < 0.25


def test_the_numbers_grow_from_monday_to_sunday(rides):
    weekdays = [
        [setup for day, setup in zip(YEAR, rides, strict=True) if day.weekday() == weekday]
        for weekday in range(7)
    ]
    for earlier, later in pairwise(weekdays):
        assert max(s.positions for s in earlier) < min(s.positions for s in later)
        assert fmean(s.rings for s in earlier) < fmean(s.rings for s in later)


def test_no_ride_comes_twice_in_four_weeks(rides):
    assert all(len(set(rides[day : day + 28])) == 28 for day in range(len(rides) - 27))
