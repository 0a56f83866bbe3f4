"""The solver against brute force under every option, and at its limits."""

from dataclasses import replace
from itertools import combinations, islice, product
from random import Random

import pytest

from ringtable.carousel import IllegalMoveError, MissedClaim, Move, Ride, Setup
from ringtable.carousel.errors import TooLargeError
from ringtable.carousel.solution import solve, solve_range
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.limits import MAX_RINGS
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.solver.sequences import count_winning_sequences, winning_sequences
from tests.carousel import brute_force
from tests.carousel.rides import random_rides, ride


def finite_setups(positions):
    seats = range(1, positions + 1)
    seatings = [*combinations(seats, 1), *combinations(seats, 2)]
    for players, sportsmanship, limit in product(seatings, (False, True), (None, 1, 2, 3, 5, 30)):
        setup = Setup(positions, 3 * positions + 3, players, sportsmanship, True, limit)
        if not setup.can_be_endless:
            yield setup


@pytest.mark.parametrize("positions", [2, 3, 4, 5])
def test_every_start_agrees_with_brute_force(positions):
    for setup in finite_setups(positions):
        known = {}
        for solution in solve_range(setup, 1, listed=0):
            _, winner, turns = brute_force.best_play(solution.start, known)
            assert solution.outcome == Outcome(winner, turns), solution.start


def test_positions_in_mid_ride_agree_with_brute_force():
    for positions in random_rides(Random(1), 250):
        solver, known = Solver(positions[0].setup), {}
        for position in positions:
            _, winner, turns = brute_force.best_play(position, known)
            assert solver.outcome(position) == Outcome(winner, turns), position
            assert solver.move_outcomes(position) == {
                move: Outcome(*brute_force.outcome_of(position, move, known))
                for move in brute_force.choices(position)
            }
            for player in position.setup.players:
                expected = brute_force.winning_sequences(position, known, player)
                assert list(winning_sequences(solver, position, player)) == expected, position
                assert count_winning_sequences(solver, position, player) == len(expected), position


def test_the_line_of_best_play_reaches_the_outcome_with_a_whole_prize():
    for start, *_ in random_rides(Random(2), 100):
        solver, known = Solver(start.setup), {}
        end = start
        for position, move in solver.best_play(start):
            assert position == end
            assert move is Move.CLAIM or move is brute_force.best_play(position, known)[0]
            end = position.apply(move)
        assert end.is_over
        assert solver.outcome(start) == Outcome(end.winner, end.turn)
        assert end.prize == (end.winner is not None)


def test_an_open_claim_counts_as_made_and_a_lost_one_does_not():
    open_claim = ride(4, 5, (1, 3), "T", missed_claim=MissedClaim.LOST)
    solver = Solver(open_claim.setup)
    assert solver.outcome(open_claim) == Outcome(1, 4)
    assert solver.outcome(open_claim.apply(Move.CLAIM).after_takers()) == Outcome(1, 3)
    assert solver.outcome(open_claim.after_takers()).winner == 2


def test_an_endless_ride_is_lost_only_by_taking_the_last_silver_ring():
    start = ride(2, 4, (1, 2), allow_adjacent=True)
    solver = Solver(start.setup)
    assert "".join(move for _, move in solver.best_play(start)) == "TTPP"
    assert solver.move_outcomes(start.play("TT")) == {
        Move.TAKE: Outcome(2, 2),
        Move.PASS: Outcome(None, None),
    }
    assert count_winning_sequences(solver, start, 1) == 0
    assert solve(start.setup, listed=5).sequence_count is None


def test_a_finished_ride_has_no_best_move():
    end = ride(4, 1, (1,), "T")
    with pytest.raises(IllegalMoveError, match="already over"):
        Solver(end.setup).best_move(end)


@pytest.mark.parametrize("other", [Setup(4, 20, (1,)), Setup(4, 19, (2,))])
def test_a_solver_refuses_a_ride_that_it_was_not_built_for(other):
    with pytest.raises(ValueError, match="cannot answer"):
        Solver(Setup(4, 19, (1,))).outcome(Ride.start(other))


@pytest.mark.parametrize("rotations", [None, 900, 10**30])
def test_the_sequences_of_a_long_ride_win_on_the_engine(rotations):
    start = ride(12, 10_000, (1,), rotations=rotations)
    first, second = islice(winning_sequences(Solver(start.setup), start, 1), 2)
    assert first != second
    assert start.play(second + "T").winner == 1


def test_the_largest_count_is_a_fibonacci_number_that_python_can_print():
    before, count = 0, 1
    for _ in range(MAX_RINGS - 1):
        before, count = count, before + count
    assert str(solve(Setup(2, MAX_RINGS, (1,)), listed=0).sequence_count) == str(count)


def test_a_limit_that_is_never_reached_changes_nothing():
    setup = Setup(3, 120, (2, 1), allow_adjacent=True)
    free, limited = (solve(replace(setup, rotations=k), listed=9) for k in (None, 500))
    assert free.sequence_count > 10**9
    assert replace(limited, start=free.start) == free


@pytest.mark.parametrize(
    ("setup", "fewest", "message"),
    [
        (Setup(12, 10**30, (1,)), 1, "20,000 rings"),
        (Setup(12, 3000, (1,)), 1, "all the rides of a range"),
        (Setup(2, 5, (1, 2), allow_adjacent=True, rotations=10_001), 5, "10,000 rotations"),
        (Setup(3, 1001, (1, 2), allow_adjacent=True, rotations=900), 1001, "1,000 rings"),
        (Setup(3, 500, (1, 2), allow_adjacent=True, rotations=900), 1, "squares"),
    ],
)
def test_what_is_too_large_is_refused_before_any_answer(setup, fewest, message):
    with pytest.raises(TooLargeError, match=message):
        solve_range(setup, fewest, listed=0)
