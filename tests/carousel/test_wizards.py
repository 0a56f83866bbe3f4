from itertools import product
from random import Random

import pytest

from ringtable.carousel import Move
from ringtable.carousel.setup import STARTER_KITS
from ringtable.carousel.solver.search import Solver, payoff
from ringtable.carousel.wizards import Wizard, wizard_move
from tests.carousel import brute_force
from tests.carousel.rides import real_turns, ride


def is_best(position, move):
    known = {}
    worth = {
        choice: payoff(
            position.setup, position.position, brute_force.outcome_of(position, choice, known)[0]
        )
        for choice in brute_force.choices(position)
    }
    return worth[move] == max(worth.values())


def test_all_move_legally_morwen_ends_perfectly_and_aldebrand_is_always_perfect():
    for position in real_turns(Random(4), 200):
        pip, morwen, aldebrand = (wizard_move(wizard, position) for wizard in Wizard)
        assert {pip, morwen, aldebrand} <= set(brute_force.choices(position))
        assert is_best(position, aldebrand), position
        if position.rings_remaining <= 2 * position.setup.positions:
            assert is_best(position, morwen), position


@pytest.mark.parametrize("wizard", Wizard)
def test_alone_a_wizard_wins_every_starter_kit_that_can_be_won(wizard):
    for positions, rings in STARTER_KITS:
        for player in range(1, positions + 1):
            position = start = ride(positions, rings, (player,)).after_takers()
            while not position.is_over:
                position = position.apply(wizard_move(wizard, position)).after_takers()
            can_win = Solver(start.setup).outcome(start).winner == player
            assert (position.winner == player) == can_win


def test_pip_takes_when_the_gold_is_out_of_reach():
    assert wizard_move(Wizard.PIP, ride(6, 20, (1,))) is Move.TAKE


def test_only_aldebrand_sees_that_an_early_pass_throws_the_win_away():
    start = ride(5, 18, (1, 3))
    assert [wizard_move(wizard, start) for wizard in Wizard] == [Move.PASS, Move.PASS, Move.TAKE]


def test_only_pip_lets_the_rival_have_the_gold_at_the_end():
    start = ride(4, 3, (1, 3))
    assert [wizard_move(wizard, start) for wizard in Wizard] == [Move.TAKE, Move.PASS, Move.PASS]


def slip_chance(position, wizard_seat, first_move=None):
    """How often a rival who tosses a coin makes a mistake against Aldebrand."""
    position = brute_force.claimed(position).after_takers()
    if position.is_over:
        return 0
    if position.position == wizard_seat:
        move = first_move or wizard_move(Wizard.ALDEBRAND, position)
        return slip_chance(position.apply(move), wizard_seat)
    moves = brute_force.choices(position)
    return sum(
        slip_chance(position.apply(move), wizard_seat) if is_best(position, move) else 1
        for move in moves
    ) / len(moves)


def test_between_equal_outcomes_aldebrand_sets_the_likelier_trap():
    passes = 0
    for rival, rings in product((2, 3, 4, 5), range(5, 20)):
        start = ride(5, rings, (1, rival), allow_adjacent=True)
        equals = [move for move in (Move.TAKE, Move.PASS) if is_best(start, move)]
        move = wizard_move(Wizard.ALDEBRAND, start)
        assert move is max(equals, key=lambda first: slip_chance(start, 1, first))
        passes += len(equals) == 2 and move is Move.PASS
    assert passes


@pytest.mark.parametrize("wizard", Wizard)
def test_no_wizard_takes_the_last_silver_ring_of_an_endless_ride(wizard):
    assert wizard_move(wizard, ride(2, 2, (1, 2), allow_adjacent=True)) is Move.PASS
