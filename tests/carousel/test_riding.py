import pytest

from ringtable.carousel import IllegalMoveError, Move
from tests.carousel.rides import ride


def test_position_one_rides_first_in_rotation_one():
    start = ride(6, 19, (3,))
    assert (start.position, start.rotation, start.rings_remaining) == (1, 1, 19)


def test_a_take_uses_up_a_ring_and_a_pass_does_not_but_both_turn_the_carousel():
    took, passed = ride(6, 19, (1,), "T"), ride(6, 19, (1,), "P")
    assert (took.position, took.rings_remaining, took.rings_held[0]) == (2, 18, 1)
    assert (passed.position, passed.rings_remaining, passed.rings_held[0]) == (2, 19, 0)


def test_takers_always_take():
    start = ride(4, 19, (3,))
    assert start.legal_moves() == [Move.TAKE]
    assert start.why_illegal(Move.PASS) == "taker"
    assert start.after_takers().rings_held == (1, 1, 0, 0)


def test_the_rotation_goes_up_when_position_one_comes_round():
    last = ride(4, 19, (4,)).after_takers()
    assert (last.position, last.rotation) == (4, 1)
    assert (last.play("T").position, last.play("T").rotation) == (1, 2)


def test_with_six_positions_and_nineteen_rings_position_one_wins_in_rotation_four():
    start = ride(6, 19, (1,))
    assert (start.winning_position, start.winning_rotation) == (1, 4)
    end = start.play("TTTT")
    assert (end.winner, end.rotation, end.rings_remaining, end.prize) == (1, 4, 0, 1)


@pytest.mark.parametrize(("choices", "winning"), [("T", 1), ("P", 2), ("PT", 2), ("PTP", 3)])
def test_each_pass_moves_the_winning_position_on_by_one(choices, winning):
    assert ride(6, 19, (1, 4), choices).winning_position == winning


def test_the_winning_position_wraps_round_into_the_next_rotation():
    passed = ride(6, 18, (1,), "P")
    assert (passed.winning_position, passed.winning_rotation) == (1, 4)


def test_the_gold_ring_cannot_be_passed():
    with pytest.raises(IllegalMoveError, match="only a silver ring"):
        ride(4, 5, (1,), "TP")


def test_a_taker_who_meets_the_gold_wins():
    assert ride(4, 5, (1,), "PT").after_takers().winner == 2


def test_nothing_follows_the_gold():
    end = ride(4, 1, (1,), "T")
    assert end.is_over
    assert {end.why_illegal(move) for move in Move} == {"ride-over"}


def test_a_rotation_limit_ends_the_ride_with_no_winner():
    assert not ride(4, 19, (4,), "T", rotations=2).after_takers().is_over
    end = ride(4, 19, (4,), "TT", rotations=2)
    assert (end.is_over, end.winner, end.prize, end.rotation) == (True, None, 0, 2)
    assert end.legal_moves() == []


def test_gold_in_the_very_last_turn_counts():
    assert ride(4, 8, (4,), "TT", rotations=2).winner == 4


def test_without_takers_or_a_limit_the_last_silver_ring_can_be_passed_for_ever():
    stubborn = ride(2, 2, (1, 2), "PP" * 50, allow_adjacent=True)
    assert (stubborn.is_over, stubborn.rotation) == (False, 51)
    assert stubborn.setup.can_be_endless
    assert not ride(2, 2, (1, 2), allow_adjacent=True, rotations=10).setup.can_be_endless
    assert not ride(2, 2, (1,)).setup.can_be_endless
