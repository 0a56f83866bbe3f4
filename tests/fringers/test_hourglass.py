import pytest

from ringtable.fringers.hourglass import Hourglass, IllegalTurnError, default_time_rings

SECOND = 1000


def turned_at(*seconds, time_rings=3):
    glass = Hourglass.start(time_rings, now=0)
    for second in seconds:
        glass = glass.turn(second * SECOND)
    return glass


def test_it_holds_thirty_seconds_and_the_opening_turn_uses_a_time_ring():
    glass = Hourglass.start(3, now=500)
    assert (glass.sand_left(500), glass.spare_rings) == (30 * SECOND, 2)


@pytest.mark.parametrize(("left", "afterwards"), [(1, 29), (15, 15), (25, 5)])
def test_a_turn_with_s_seconds_left_leaves_thirty_minus_s(left, afterwards):
    now = 30 - left
    assert turned_at(now).sand_left(now * SECOND) == afterwards * SECOND


def test_a_second_turn_counts_the_sand_not_the_time_since_the_first():
    assert turned_at(10, 18).sand_left(18 * SECOND) == 28 * SECOND


def test_three_time_rings_give_three_runs():
    glass = turned_at(29, 57)
    assert glass.spare_rings == 0
    with pytest.raises(IllegalTurnError) as refused:
        glass.turn(80 * SECOND)
    assert refused.value.reason == "no-time-ring"


def test_the_sand_runs_out_at_that_instant_even_with_time_rings_to_spare():
    glass = turned_at()
    assert not glass.has_run_out(30 * SECOND - 1)
    assert glass.why_not_turn(30 * SECOND - 1) is None
    assert glass.has_run_out(30 * SECOND)
    assert glass.why_not_turn(30 * SECOND) == "run-out"
    assert glass.sand_left(99 * SECOND) == 0


def test_two_who_reach_for_it_together_use_one_time_ring():
    glass = turned_at(28)
    assert glass.why_not_turn(29 * SECOND - 1) == "just-turned"
    assert glass.why_not_turn(29 * SECOND) is None


def test_there_is_a_time_ring_a_player_and_one_fewer_with_bling():
    assert default_time_rings(5, bling=False) == 5
    assert default_time_rings(5, bling=True) == 4


def test_a_table_may_choose_one_to_twenty_time_rings():
    assert [turned_at(time_rings=count).spare_rings for count in (1, 20)] == [0, 19]
    for count in (0, 21):
        with pytest.raises(ValueError, match="1 to 20"):
            turned_at(time_rings=count)
