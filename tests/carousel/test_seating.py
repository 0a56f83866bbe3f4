import pytest

from ringtable.carousel import Setup, SetupError
from ringtable.carousel.card_draw import CardDraw
from ringtable.carousel.seating import open_positions


def draws(positions, players, **options):
    """Every way in which the draw can end."""
    ends = [CardDraw(tuple(range(positions, 0, -1)), players, **options)]
    for _ in range(players):
        ends = [draw.pick(card) for draw in ends for card in draw.open_cards]
    return {draw.places for draw in ends}


def test_the_drawn_card_and_its_neighbours_are_turned_up_and_cannot_be_drawn():
    draw = CardDraw((3, 1, 5, 2, 4), players=2).pick(2)
    assert (draw.places, draw.faces) == ((1,), (None, 1, 5, 2, None))
    with pytest.raises(SetupError, match="card 3 cannot be drawn"):
        draw.pick(3)


def test_on_four_positions_the_players_sit_opposite():
    assert draws(4, 2) == {(1, 3), (2, 4), (3, 1), (4, 2)}


def test_both_neighbours_cards_are_taken_out_and_the_last_position_is_next_to_the_first():
    assert open_positions(2, 5) == [4, 5]
    assert open_positions(1, 6) == [3, 4, 5]
    assert open_positions(6, 6) == [2, 3, 4]


@pytest.mark.parametrize("positions", range(4, 9))
def test_the_first_draws_any_position_and_the_second_one_of_n_minus_three(positions):
    assert draws(positions, 1) == {(first,) for first in range(1, positions + 1)}
    assert len(draws(positions, 2)) == positions * (positions - 3)


@pytest.mark.parametrize("positions", [2, 3])
def test_two_players_fit_a_small_carousel_only_with_no_adjacency_off(positions):
    assert draws(positions, 2) == set()
    assert len(draws(positions, 2, allow_adjacent=True)) == positions * (positions - 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"positions": 1, "players": (1,)}, "2 to 12 positions, not 1"),
        ({"positions": 13}, "2 to 12 positions, not 13"),
        ({"rings": 0}, "at least the gold ring"),
        ({"rotations": 0}, "at least one rotation"),
        ({"players": ()}, "one or two Real Players, not 0"),
        ({"players": (1, 3, 5)}, "one or two Real Players, not 3"),
        ({"players": (0,)}, "no position 0"),
        ({"players": (1, 7)}, "no position 7"),
        ({"players": (2, 2), "allow_adjacent": True}, "both players are at position 2"),
        ({"players": (2, 3)}, "2 and 3 are adjacent"),
        ({"players": (1, 6)}, "1 and 6 are adjacent"),
    ],
)
def test_setups_that_make_no_ride(arguments, cause):
    with pytest.raises(SetupError, match=cause):
        Setup(**{"positions": 6, "rings": 19, "players": (1, 3)} | arguments)
