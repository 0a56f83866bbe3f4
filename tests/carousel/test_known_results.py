"""The starter kits and the rulebook's questions, worked out by brute force over the engine."""

from collections import Counter
from itertools import combinations

import pytest

from ringtable.carousel import MissedClaim, Move
from ringtable.carousel.seating import are_adjacent
from ringtable.carousel.setup import STARTER_KITS
from tests.carousel.rides import ride

ALWAYS_CLAIM = {"missed_claim": MissedClaim.AUTOMATIC}


def choices(position):
    return [move for move in position.legal_moves() if move is not Move.CLAIM]


def best_play(position, known):
    """The best move and the winner: my gold first, then anything but the rival's, then take."""
    setup, me = position.setup, position.position
    if position.is_over:
        return None, position.winner
    turn = position.turn if setup.rotations else me
    key = setup.positions, setup.players, turn, position.rings_remaining, position.protected
    if key not in known:
        outcomes = [(move, best_play(position.apply(move), known)[1]) for move in choices(position)]
        rival = setup.rival_of(me)
        known[key] = max(outcomes, key=lambda outcome: (outcome[1] == me, outcome[1] != rival))
    return known[key]


def winning_sequences(position, known):
    """Position 1's choices at silver rings that bring it the gold against best play."""
    if position.is_over:
        return [""] if position.winner == 1 else []
    if position.position != 1 or position.rings_remaining == 1:
        return winning_sequences(position.apply(best_play(position, known)[0]), known)
    return [
        move + rest
        for move in choices(position)
        for rest in winning_sequences(position.apply(move), known)
    ]


def test_winning_sequences_alone_in_the_starter_kits():
    counts = {kit: len(winning_sequences(ride(*kit, (1,)), {})) for kit in STARTER_KITS}
    assert counts == {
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
    starts = [
        ride(positions, rings, players, sportsmanship=sportsmanship, **ALWAYS_CLAIM)
        for positions, rings in STARTER_KITS
        for players in combinations(range(1, positions + 1), 2)
        if not are_adjacent(*players, positions)
    ]
    assert len(starts) == 48
    assert sum(best_play(start, {})[1] in start.setup.players for start in starts) == real_wins


def test_of_adjacent_players_only_the_follower_ever_wins():
    known, winners = {}, Counter()
    for positions in range(3, 9):
        for leader in range(1, positions + 1):
            roles = {leader: "leader", leader % positions + 1: "follower"}
            for rings in range(2 * positions, 61):
                start = ride(positions, rings, tuple(roles), allow_adjacent=True, **ALWAYS_CLAIM)
                winners[roles.get(best_play(start, known)[1], "taker")] += 1
    assert winners == {"follower": 517, "taker": 1615 - 517}


@pytest.mark.parametrize("rings", [2, 3, 4, 5])
def test_a_rotation_limit_gives_the_second_of_two_positions_the_gold(rings):
    start = ride(2, rings, (1, 2), allow_adjacent=True, rotations=10, **ALWAYS_CLAIM)
    assert best_play(start, {})[1] == 2


def test_against_a_rival_the_order_of_takes_and_passes_matters():
    assert winning_sequences(ride(5, 18, (1,)), {}) == ["TPPP", "PTPP", "PPTP", "PPPT"]
    assert winning_sequences(ride(5, 18, (1, 3), **ALWAYS_CLAIM), {}) == ["TPPP"]


def test_a_rival_cuts_eleven_winning_sequences_to_one():
    assert len(winning_sequences(ride(4, 19, (1, 3), **ALWAYS_CLAIM), {})) == 1
