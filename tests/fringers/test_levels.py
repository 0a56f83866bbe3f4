import pytest

from tests.fringers.diagrams import play, refusal, start


def first_seat(hand, card, level):
    """A round in which seat 1 holds `hand`, and seat 2 all the other rings."""
    rest = "".join(colour * (3 - hand.count(colour)) for colour in "RYTPK")
    cards = card if level == "easy" else f"{card} " * 3
    return start(f"{hand}  {rest}/-/-/-/-  -/-/-/-/-", cards, level)


def test_at_easy_one_card_is_everybodys():
    assert start("RY/P/T/K/- " * 3, "RY/P/T/K/-").won


def test_at_medium_each_player_follows_their_own_card():
    cards = "R/Y/T/P/K  K/P/T/Y/R  RY/P/T/K/-"
    assert start("R/Y/T/P/K  K/P/T/Y/R  RY/P/T/K/-", cards, "medium").won
    swapped = start("K/P/T/Y/R  R/Y/T/P/K  RY/P/T/K/-", cards, "medium")
    assert [swapped.is_complete(seat) for seat in (1, 2, 3)] == [False, False, True]


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(
    ("hand", "complete"),
    [
        pytest.param("RY/P/T/K/-", True, id="as on the card"),
        pytest.param("YR/P/T/K/-", False, id="a stack upside down"),
        pytest.param("RY/P/T/-/K", False, id="a ring on the wrong finger"),
        pytest.param("RY/P/T/K/R", False, id="a ring too many"),
        pytest.param("RY/P/T/-/-", False, id="a ring too few"),
    ],
)
def test_a_hand_must_match_exactly(hand, complete, level):
    assert first_seat(hand, "RY/P/T/K/-", level).is_complete(1) is complete


@pytest.mark.parametrize(
    ("hand", "complete"),
    [
        pytest.param("KRTPY/-/-/-/-", True, id="on the thumb"),
        pytest.param("-/-/-/-/KRTPY", True, id="on the pinkie"),
        pytest.param("-/KRTPY/-/-/-", True, id="dealt onto a crossed-out finger"),
        pytest.param("YPTRK/-/-/-/-", False, id="upside down"),
        pytest.param("TRKPY/-/-/-/-", False, id="a finger read tip to palm"),
        pytest.param("KRTPY/-/R/-/-", False, id="another finger not bare"),
        pytest.param("KRT/-/P/-/Y", False, id="laid out as on the card"),
    ],
)
def test_at_difficult_the_card_is_one_stack_on_any_finger(hand, complete):
    assert first_seat(hand, "KRT/x/P/x/Y", "difficult").is_complete(1) is complete


def test_at_difficult_crossed_out_fingers_still_take_no_rings():
    cards = "KRT/x/P/x/Y " * 3
    position = start("KRTPY/-/Y/-/-  -/KRTP/-/-/-  KRTPY/-/-/-/-", cards, "difficult")
    assert refusal(position, "1.3>2.2") == "crossed-out"
    position = start("KRTPY/-/Y/-/-  -/-/KRTP/-/-  KRTPY/-/-/-/-", cards, "difficult")
    assert play(position, "1.3>2.3").won


@pytest.mark.parametrize(
    ("level", "hand", "settled"),
    [
        ("easy", "KRY/P/P/-/TY", (2, 0, 1, 0, 0)),
        ("difficult", "K/-/KRP/-/-", (0, 0, 2, 0, 0)),
        ("difficult", "K/KRTP/-/-/-", (1, 0, 0, 0, 0)),
        ("difficult", "K/KRTPY/-/-/-", (0, 5, 0, 0, 0)),
    ],
)
def test_rings_are_settled_from_the_palm_up(level, hand, settled):
    assert first_seat(hand, "KRT/x/P/x/Y", level).settled(1) == settled
