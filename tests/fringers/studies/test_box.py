import pytest

from ringtable.core.refusals import RefusalError
from ringtable.fringers import CardColour, Level
from ringtable.fringers.series import LADDER, POINTS, SeriesKind
from ringtable.fringers.studies.box import BoxGame, BoxResult, BoxSetup, next_box_round

GREEN = "R/Y/T/P/K"


def written(dealt):
    return tuple(card.written for card in dealt.cards)


def play(setup, outcomes):
    """Every answer, from the first deal to the one after the last outcome."""
    rounds = ()
    answers = [next_box_round(BoxGame(setup))]
    for seed, won in enumerate(outcomes):
        if not answers[-1].cards:
            break
        rounds += (BoxResult(written(answers[-1]), won),)
        answers.append(next_box_round(BoxGame(setup, rounds, seed=seed)))
    return answers


def test_ten_players_get_ten_different_towers():
    dealt = next_box_round(BoxGame(BoxSetup(10, Level.DIFFICULT, CardColour.RED)))
    assert len({card.face.tower for card in dealt.cards}) == 10
    assert all(card.colour == "red" and card.face.crossed for card in dealt.cards)


@pytest.mark.parametrize(
    ("setup", "time_rings", "sand_ms"),
    [
        (BoxSetup(5), 5, 30_000),
        (BoxSetup(5, bling=True), 4, 30_000),
        (BoxSetup(5, bling=True, time_rings=9, sand_seconds=45), 9, 45_000),
    ],
)
def test_the_time_follows_the_setup(setup, time_rings, sand_ms):
    dealt = next_box_round(BoxGame(setup))
    assert (dealt.time_rings, dealt.sand_ms) == (time_rings, sand_ms)


def test_single_rounds_go_through_the_pile():
    assert len(set(map(written, play(BoxSetup(), [True, False, True] * 3)))) == 10


def test_a_round_under_way_keeps_its_cards():
    assert written(next_box_round(BoxGame(BoxSetup(), cards=(GREEN,), seed=5))) == (GREEN,)


def test_the_ladder_repeats_a_lost_step_and_ends_at_the_top():
    *rounds, end = play(BoxSetup(4, series=SeriesKind.LADDER), [False] + [True] * 9)
    assert [(dealt.level, dealt.cards[0].colour) for dealt in rounds] == [LADDER[0], *LADDER]
    assert [len(dealt.cards) for dealt in rounds] == [1] * 4 + [4] * 6
    assert (end.series.outcome, end.cards) == ("won", ())


def test_ten_points_scores_the_colours_that_were_drawn():
    *rounds, end = play(BoxSetup(series=SeriesKind.TEN_POINTS), [True] * 10)
    assert end.series.score == sum(POINTS[dealt.cards[0].colour] for dealt in rounds)
    assert end.series.outcome == "won"


def test_one_loss_ends_three_in_a_row():
    end = play(BoxSetup(series=SeriesKind.THREE_IN_A_ROW), [True, False])[-1]
    assert (end.series.score, end.series.outcome, end.cards) == (1, "lost", ())


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (BoxGame(BoxSetup(), cards=("R/Y/T/P",)), "card 1 has 4 fingers"),
        (BoxGame(BoxSetup(4, Level.MEDIUM), cards=(GREEN,)), "1 card for 4 players"),
        (BoxGame(BoxSetup(), (BoxResult((), won=True),)), "0 cards"),
        (
            BoxGame(BoxSetup(series=SeriesKind.TEN_POINTS), (BoxResult((GREEN,), won=False),) * 2),
            "round 2 comes after the end",
        ),
    ],
)
def test_a_game_that_cannot_be_is_refused_with_its_cause(game, cause):
    with pytest.raises(RefusalError, match=cause):
        next_box_round(game)
