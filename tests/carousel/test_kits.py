from itertools import combinations

import pytest

from ringtable.carousel import Ride, Setup, solve
from ringtable.carousel.seating import are_adjacent
from ringtable.carousel.setup import OUR_KITS


def winner(setup):
    return solve(setup, listed=0).outcome.winner


def merit(positions, rings):
    """Seatings that a Real Player wins; those won only by passing; positions that win alone."""
    places = range(1, positions + 1)
    pairs = [pair for pair in combinations(places, 2) if not are_adjacent(*pair, positions)]
    won = [pair for pair in pairs if winner(Setup(positions, rings, pair)) in pair]
    star = Ride.start(Setup(positions, rings)).winning_position
    alone = sum(winner(Setup(positions, rings, (place,))) == place for place in places)
    return len(won), sum(star not in pair for pair in won), alone


def test_our_kits_are_the_best_rides_of_three_four_and_five_rotations():
    best = [
        (size, max(range((last - 1) * size + 1, last * size + 1), key=lambda r: merit(size, r)))
        for size in (7, 8)
        for last in (3, 4, 5)
    ]
    assert tuple(best) == OUR_KITS


@pytest.mark.parametrize(("positions", "rings"), OUR_KITS)
def test_a_real_player_wins_as_many_seatings_as_the_manual_says(positions, rings):
    assert merit(positions, rings)[0] == {7: 8, 8: 10}[positions]
