from collections import Counter

import pytest

from ringtable.fringers import CardColour, MalformedError, parse_card
from ringtable.fringers.deck import DECK, cards_of


def shape(card):
    marks = [
        "x" if finger == "x" else str(len(finger.strip("-"))) for finger in str(card).split("/")
    ]
    return "".join(sorted(marks))


def test_the_deck_has_ten_green_fifteen_yellow_and_fifteen_red_cards():
    assert Counter(card.colour for card in DECK) == {"green": 10, "yellow": 15, "red": 15}


def test_all_forty_differ_even_when_read_as_one_stack():
    assert len({card.tower for card in DECK}) == 40


@pytest.mark.parametrize(
    ("colour", "shapes"),
    [("green", {"11111"}), ("yellow", {"01112"}), ("red", {"1112x", "113xx", "122xx"})],
)
def test_each_colour_has_its_shapes(colour, shapes):
    assert {shape(card) for card in cards_of(CardColour(colour))} == shapes


@pytest.mark.parametrize("card", ["KRT/x/P/-/Y", "KR/TP/-/-/Y", "KRT/PY/x/x/-"])
def test_a_custom_red_card_may_leave_an_open_finger_empty(card):
    assert parse_card(card).colour == "red"


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("R/Y/T/P/-", "one ring of each"),
        ("R/Y/T/P/P", "one ring of each"),
        ("RYTP/K/-/-/-", "4 rings on one finger"),
        ("RYT/PK/x/x/x", "3 crosses"),
        ("R*/Y/T/P/K", r"'\*' where a ring"),
        ("Rx/Y/T/P/K", "'X' where a ring"),
        ("R/Y/T/PK", "4 fingers"),
    ],
)
def test_what_no_card_may_be(card, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_card(card)
