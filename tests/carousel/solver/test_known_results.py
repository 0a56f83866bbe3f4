"""The starter kits and the rulebook's questions, by the solver and by brute force."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from ringtable.carousel.seating import are_adjacent
from ringtable.carousel.setup import STARTER_KITS
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.solver.sequences import count_winning_sequences, winning_sequences
from tests.carousel import brute_force
from tests.carousel.rides import ride

SEATINGS = [
    (positions, rings, players)
    for positions, rings in STARTER_KITS
    for players in combinations(range(1, positions + 1), 2)
    if not are_adjacent(*players, positions)
]


def winner(start, known=None):
    found = Solver(start.setup).outcome(start).winner
    assert found == brute_force.best_play(start, {} if known is None else known)[1]
    return found


def sequences(start):
    solver = Solver(start.setup)
    found = list(winning_sequences(solver, start, 1))
    assert found == brute_force.winning_sequences(start, {})
    assert len(found) == count_winning_sequences(solver, start, 1)
    return found


def test_a_pass_moves_the_winning_position_on():
    start = ride(6, 19, (1,))
    assert (start.winning_position, start.winning_rotation) == (1, 4)
    assert start.play("P").winning_position == 2


def test_winning_sequences_alone_in_the_starter_kits():
    assert {kit: len(sequences(ride(*kit, (1,)))) for kit in STARTER_KITS} == {
        (4, 19): 11,
        (4, 21): 16,
        (4, 28): 64,
        (5, 17): 1,
        (5, 18): 4,
        (5, 24): 10,
        (6, 18): 3,
        (6, 20): 0,
        (6, 26): 1,
    }


@pytest.mark.parametrize(("sportsmanship", "real_wins"), [(False, 0), (True, 33)])
def test_only_good_sportsmanship_lets_a_real_player_beat_the_takers(sportsmanship, real_wins):
    starts = [ride(*seating, sportsmanship=sportsmanship) for seating in SEATINGS]
    assert len(starts) == 48
    assert sum(winner(start) in start.setup.players for start in starts) == real_wins


def test_of_adjacent_players_only_the_follower_ever_wins():
    known, winners = {}, Counter()
    for positions in range(3, 9):
        for leader in range(1, positions + 1):
            roles = {leader: "leader", leader % positions + 1: "follower"}
            for rings in range(2 * positions, 61):
                start = ride(positions, rings, tuple(roles), allow_adjacent=True)
                winners[roles.get(winner(start, known), "taker")] += 1
    assert winners == {"follower": 517, "taker": 1615 - 517}


@pytest.mark.parametrize("sportsmanship", [False, True])
def test_two_positions_with_no_limit_are_endless(sportsmanship):
    for rings in range(1, 30):
        start = ride(2, rings, (1, 2), allow_adjacent=True, sportsmanship=sportsmanship)
        assert Solver(start.setup).outcome(start).endless == (rings >= 2)


@pytest.mark.parametrize("rings", [2, 3, 4, 5])
def test_a_rotation_limit_gives_the_second_of_two_positions_the_gold(rings):
    assert winner(ride(2, rings, (1, 2), allow_adjacent=True, rotations=10)) == 2


def test_against_a_rival_the_order_of_takes_and_passes_matters():
    assert sequences(ride(5, 18, (1,))) == ["TPPP", "PTPP", "PPTP", "PPPT"]
    assert sequences(ride(5, 18, (1, 3))) == ["TPPP"]


def test_a_rival_cuts_eleven_winning_sequences_to_one():
    assert len(sequences(ride(4, 19, (1, 3)))) == 1


def test_a_rival_never_adds_a_winning_sequence_but_may_take_none_away():
    ties = 0
    for seating in SEATINGS:
        start = ride(*seating)
        for player in start.setup.players:
            lone = start.start(replace(start.setup, players=(player,)))
            alone = set(winning_sequences(Solver(lone.setup), lone, player))
            against = set(winning_sequences(Solver(start.setup), start, player))
            assert against <= alone
            ties += bool(alone) and against == alone
    assert ties
