from collections import Counter
from random import Random

import pytest

from ringtable.fringers import CardColour, Level, MalformedError, deal
from tests.fringers.diagrams import dealt

EVERY_TABLE = range(3, 11)


def deals(players, level="easy", colour="green", *, bling=False):
    rng = Random(players)
    return [
        deal(players, Level(level), CardColour(colour), bling=bling, rng=rng) for _ in range(150)
    ]


@pytest.mark.parametrize("bling", [False, True])
@pytest.mark.parametrize("players", EVERY_TABLE)
def test_the_whole_bag_is_dealt_in_uneven_hands(players, bling):
    usual, last = set(), set()
    for each in deals(players, bling=bling):
        rings = ["".join(hand) for hand in each.hands]
        assert Counter("".join(rings)) == Counter("RYTPK" * players + "*" * bling)
        assert all(sum(map(bool, hand)) >= 3 for hand in each.hands)
        assert each.bling is bling
        usual.update(map(len, rings[:-1]))
        last.add(len(rings[-1]))
    assert usual == {4, 5, 6}
    assert last <= {3, 4, 5, 6, 7}


def test_the_blind_draw_stacks_equal_colours_and_uses_crossed_out_fingers():
    drawn = deals(3, colour="red")
    assert any("RR" in stack for each in drawn for stack in each.hands[0])
    assert any(each.hands[0][finger - 1] for each in drawn for finger in each.card(1).crossed)


@pytest.mark.parametrize("colour", CardColour)
@pytest.mark.parametrize(("level", "cards"), [("easy", 1), ("medium", 10), ("difficult", 10)])
def test_easy_has_one_card_and_the_other_levels_a_different_one_each(level, cards, colour):
    for each in deals(10, level, colour):
        assert len(set(each.cards)) == len(each.cards) == cards
        assert {card.colour for card in each.cards} == {colour}


def test_every_card_of_the_pile_turns_up():
    assert len({each.card(1) for each in deals(3, colour="yellow")}) == 15


def test_the_same_randomness_gives_the_same_deals():
    assert deals(4) == deals(4)
    assert len(set(deals(4))) == 150


@pytest.mark.parametrize("players", [2, 11])
def test_three_to_ten_play(players):
    with pytest.raises(MalformedError, match="3 to 10 players"):
        deals(players)


def test_a_typed_deal_may_have_hands_of_any_shape_and_repeat_a_card():
    typed = dealt("RRRYYYTTTPPPKKK/-/-/-/-  -/-/-/-/-  -/-/-/-/-", "R/Y/T/P/K " * 3, "medium")
    assert typed.players == 3


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        ("RR/Y/T/P/K  R/Y/T/P/K  R/Y/T/P/K", "^4 red rings for 3 players"),
        ("R/Y/T/P/-  R/Y/T/P/-  R/Y/T/P/K", "^1 black ring for 3 players"),
        ("R*/Y/T/P/K  R*/Y/T/P/K  R/Y/T/P/K", "2 glitter rings"),
    ],
)
def test_a_typed_deal_needs_the_right_rings_in_total(hands, cause):
    with pytest.raises(MalformedError, match=cause):
        dealt(hands)


@pytest.mark.parametrize(("level", "cards"), [("easy", 3), ("medium", 1), ("difficult", 2)])
def test_a_typed_deal_needs_the_right_number_of_cards(level, cards):
    with pytest.raises(MalformedError, match=f"{cards} cards? for 3 players at {level}"):
        dealt("R/Y/T/P/K " * 3, "R/Y/T/P/K " * cards, level)
