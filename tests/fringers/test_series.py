from random import Random

import pytest

from ringtable.fringers import CardColour, Level, parse_card
from ringtable.fringers.series import LADDER, Series, SeriesKind, SeriesRound

GREEN, YELLOW, RED = map(parse_card, ("R/Y/T/P/K", "RY/-/T/P/K", "KRT/x/P/x/Y"))


def play(series, outcomes, players=3, seed=0, custom=()):
    rng = Random(seed)
    for outcome in outcomes:
        cards = series.draw_cards(players, rng, custom)
        series = series.after(SeriesRound(series.step[0], cards, outcome == "W"))
    return series


@pytest.mark.parametrize(
    ("outcomes", "won", "lost"), [("WW", False, False), ("WWW", True, False), ("WWL", False, True)]
)
def test_three_in_a_row_needs_three_wins_and_ends_with_one_loss(outcomes, won, lost):
    series = play(Series(SeriesKind.THREE_IN_A_ROW), outcomes)
    assert (series.won, series.lost) == (won, lost)


@pytest.mark.parametrize("players", range(3, 11))
@pytest.mark.parametrize("colour", CardColour)
def test_three_in_a_row_gives_each_player_three_different_cards(players, colour):
    series = play(Series(SeriesKind.THREE_IN_A_ROW, Level.MEDIUM, colour), "WWW", players)
    rounds = [played.cards for played in series.rounds]
    assert all(len(set(cards)) == players for cards in rounds)
    assert all(len(set(mine)) == 3 for mine in zip(*rounds, strict=True))
    assert {card.colour for cards in rounds for card in cards} == {colour}


def test_ten_points_scores_by_colour_and_is_won_at_ten_or_more():
    series = Series(SeriesKind.TEN_POINTS, Level.DIFFICULT)
    assert series.step == (Level.EASY, None)
    scores = []
    for card in GREEN, YELLOW, RED, RED, RED:
        assert not series.is_over
        series = series.after(SeriesRound(Level.EASY, (card,), True))
        scores.append(series.score)
    assert (scores, series.won) == ([1, 3, 6, 9, 12], True)
    with pytest.raises(ValueError, match="over"):
        series.after(SeriesRound(Level.EASY, (GREEN,), True))


def test_ten_points_draws_from_one_pile_of_all_colours_without_repeats():
    games = [play(Series(SeriesKind.TEN_POINTS), "WWWL", seed=seed) for seed in range(30)]
    drawn = [[played.cards[0] for played in game.rounds] for game in games]
    assert all(game.lost for game in games)
    assert all(len(set(cards)) == 4 for cards in drawn)
    assert {card.colour for cards in drawn for card in cards} == set(CardColour)


def test_the_ladder_climbs_colours_then_levels_and_a_loss_repeats_with_a_new_card():
    series = play(Series(SeriesKind.LADDER), "WL" + "W" * 8, custom=[RED])
    steps = [(played.level, played.cards[0].colour) for played in series.rounds]
    assert steps == [LADDER[0], LADDER[1], *LADDER[1:]]
    assert (steps[0], steps[4], steps[-1]) == (
        ("easy", "green"),
        ("medium", "green"),
        ("difficult", "red"),
    )
    assert series.rounds[1].cards != series.rounds[2].cards
    assert series.won


def test_a_few_custom_cards_go_round_the_table():
    series = Series(SeriesKind.THREE_IN_A_ROW, Level.MEDIUM)
    cards = series.draw_cards(5, Random(0), [RED, GREEN])
    assert sorted([cards.count(RED), cards.count(GREEN)]) == [2, 3]
