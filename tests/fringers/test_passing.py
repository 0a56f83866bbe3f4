import pytest

from ringtable.fringers import IllegalMoveError, MalformedError
from tests.fringers.diagrams import play, refusal, start

TABLE = start("RY/-/T/P/K  K/K/R/-/TY  P/PT/-/R/Y")


def test_the_top_ring_goes_on_top_of_the_left_neighbours_finger():
    assert str(play(TABLE, "1.1>2.3")) == "R/-/T/P/K K/K/RY/-/TY P/PT/-/R/Y"


def test_the_last_seat_passes_to_the_first():
    assert str(play(TABLE, "3.2>1.2")) == "RY/T/T/P/K K/K/R/-/TY P/P/-/R/Y"


def test_nobody_waits_for_a_turn():
    assert str(play(TABLE, "2.1>3.3 2.2>3.1 2.3>3.3")) == "RY/-/T/P/K -/-/-/-/TY PK/PT/KR/R/Y"


def test_a_finger_holds_any_number_of_rings():
    position = start("RYTPKRYTPKRYTP/-/-/-/-  -/-/-/-/-  K/-/-/-/-")
    assert str(play(position, "3.1>1.1")).startswith("RYTPKRYTPKRYTPK/")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        pytest.param("1.2>2.4", "empty-finger", id="from a bare finger"),
        pytest.param("1.1>1.2", "not-neighbour", id="within one's own hand"),
        pytest.param("1.1>3.3", "not-neighbour", id="to the right"),
        pytest.param("1.1>2.5", "same-colour", id="yellow onto yellow"),
        pytest.param("1.1>timer", "not-ready", id="to the timer without Bling-Bling"),
    ],
)
def test_forbidden_passes(move, reason):
    with pytest.raises(IllegalMoveError) as refused:
        play(TABLE, move)
    assert refused.value.reason == reason


def test_only_the_top_ring_counts_for_the_same_colour():
    assert refusal(TABLE, "1.3>2.5") is None


def test_a_crossed_out_finger_gives_rings_but_takes_none():
    position = start("RY/-/T/P/K  K/K/R/-/TY  P/PT/-/R/Y", "KRT/x/P/x/Y")
    assert refusal(position, "1.1>2.2") == "crossed-out"
    assert refusal(position, "1.1>2.4") == "crossed-out"
    assert refusal(position, "2.2>3.3") is None


def test_it_is_the_receivers_card_that_crosses_out():
    position = start(str(TABLE), "x/K/RP/Y/T  R/YT/K/x/P  x/K/R/Y/TP", "medium")
    assert refusal(position, "1.1>2.1") is None
    assert refusal(position, "1.1>2.4") == "crossed-out"


def test_a_finger_that_the_card_merely_leaves_empty_takes_rings():
    assert refusal(start(str(TABLE), "RY/P/T/-/K"), "1.1>2.4") is None


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1.2>3.2", "empty-finger"),
        ("1.2>timer", "empty-finger"),
        ("1.3>3.2", "not-neighbour"),
        ("1.5>2.2", "crossed-out"),
    ],
)
def test_of_two_reasons_the_earlier_is_given(move, reason):
    assert refusal(start(str(TABLE), "KRT/x/P/x/Y"), move) == reason


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("4.1>1.1", "no seat 4"),
        ("1.1>0.1", "no seat 0"),
        ("1.0>2.1", "no finger 0"),
        ("1.1>2.6", "no finger 6"),
        ("1.6>timer", "no finger 6"),
    ],
)
def test_a_seat_or_finger_that_does_not_exist_is_malformed_not_illegal(move, cause):
    with pytest.raises(MalformedError, match=cause):
        play(TABLE, move)
