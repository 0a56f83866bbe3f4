from random import Random

import pytest

from benchmarks.fringers_review import plant
from ringtable.fringers import CardColour, Game, Level, Round, Solution, deal, parse_move
from ringtable.fringers.review import FIRST_LOOK_NODES, review
from ringtable.fringers.solver import solve
from tests.fringers.diagrams import GREEN, dealt


def sloppy_game(players, slips, *, bling=False, seed=0):
    """Random moves, and then the solver's way to the end."""
    rng = Random(seed)
    start = Round.start(deal(players, Level.MEDIUM, CardColour.RED, bling=bling, rng=rng))
    position, moves = start, []
    for _ in range(slips):
        moves.append(rng.choice(position.legal_moves()))
        position = position.apply(moves[-1])
    return Game(start.deal, (*moves, *solve(position, nodes=500).moves))


def test_a_ring_on_the_wrong_finger_costs_a_lap():
    moves = tuple(map(parse_move, ["2.5>3.5", "1.1>2.2", "2.2>3.2", "3.2>1.2", "1.2>2.1"]))
    found = review(Game(dealt("RR/Y/T/P/K  -/Y/T/P/KK  R/Y/T/P/-"), moves))
    mistake = (2, 2, 3, True, (parse_move("1.1>2.1"),), 3, ("missed-place", "R"))
    assert found == (2, True, (mistake,), True)


@pytest.mark.parametrize("made", [0, 7, None])
def test_best_play_has_no_mistake_however_far_it_got(made):
    game = sloppy_game(3, 0)
    assert review(Game(game.deal, game.moves[:made])) == (len(game.moves), True, (), True)


@pytest.mark.parametrize("seed", range(3))
def test_proved_costs_are_those_that_solving_every_position_gives(seed):
    game = sloppy_game(3, 6, seed=seed)
    start = Round.start(game.deal)
    best = [solve(start.play(game.moves[:made])) for made in range(len(game.moves) + 1)]
    assert all(solution.optimal for solution in best)
    costs = {n: len(best[n].moves) + 1 - len(best[n - 1].moves) for n in range(1, len(best))}
    expected = [(number, number, cost, True) for number, cost in costs.items() if cost]
    assert expected
    assert [mistake[:4] for mistake in review(game).mistakes] == expected


def test_a_long_game_of_ten_keeps_to_its_nodes_and_claims_only_what_is_proved():
    game = sloppy_game(10, 300, bling=True)
    par, proved, mistakes, complete = review(game, FIRST_LOOK_NODES)
    assert (proved, complete) == (False, False)
    assert 1 <= len(mistakes) <= 8
    assert all(0 < mistake.least_cost <= mistake.cost for mistake in mistakes)
    assert par + sum(mistake.cost for mistake in mistakes) <= len(game.moves)
    for mistake in mistakes:
        assert Round.start(game.deal).play((*game.moves[: mistake.first - 1], *mistake.better)).won


@pytest.mark.parametrize("players", [4, 6, 8])
def test_planted_slips_are_found_and_nothing_else(players):
    rng = Random(players)
    start = Round.start(deal(players, Level.MEDIUM, CardColour.YELLOW, rng=rng))
    game, slips = plant(start, rng, proved=True)
    assert [mistake[:2] for mistake in review(game).mistakes] == [(n, n) for n in sorted(slips)]


def test_a_search_that_is_lucky_only_at_the_start_gets_no_move_blamed(monkeypatch):
    start = Round.start(deal(6, Level.MEDIUM, CardColour.RED, rng=Random(3)))
    lucky, played = solve(start), solve(start, nodes=0)
    assert len(lucky.moves) < len(played.moves)

    def unlucky(position, budget, known):
        budget.spend(3000)
        return Solution(lucky.moves if position == start else known or (), 0, optimal=False)

    monkeypatch.setattr("ringtable.fringers.review.known_wins.solve_within", unlucky)
    found = review(Game(start.deal, played.moves), 15_000)
    assert (found.par, found.mistakes) == (len(lucky.moves), ())


@pytest.mark.parametrize(
    ("hands", "cards", "level", "move", "cause"),
    [
        ("RR/Y/T/P/K -/Y/T/P/K R/Y/T/P/K", GREEN, "easy", "1.2>2.3", ("was-right", "Y")),
        ("RR/Y/T/P/K -/Y/T/P/K R/Y/T/P/K", GREEN, "easy", "1.1>2.2", ("missed-place", "R")),
        ("RR/Y/T/P/K Y/Y/T/P/K R/-/T/P/K", GREEN, "easy", "1.1>2.2", ("place-not-ready", "R")),
        ("R/Y/T/P*/KY R/Y/T/P/K R/-/T/P/K", GREEN, "easy", "1.5>2.1", ("wrong-way", "Y")),
        ("R/Y/T/P*/KY R/Y/T/P/K R/-/T/P/K", GREEN, "easy", "1.4>2.1", ("glitter-needed", "*")),
        (
            "-/YKR/-/-/- TYRPK/-/P/-/- -/-/T/-/PKTRY",
            "Y/K/R/T/P T/Y/R/P/K P/K/T/R/Y",
            "difficult",
            "2.3>3.3",
            ("buried", "T"),
        ),
        (
            "-/RYTK/P/-/- -/-/-/-/KRTY KRPYT/-/-/-/P*",
            "R/YT/K/x/P K/x/x/RTY/P x/K/RP/Y/T",
            "difficult",
            "3.5>2.5",
            ("blocked", "P"),
        ),
        (
            "-/-/-/-/YRPK -/KRPT/-/-/- T/-/-/-/PRTYK -/-/-/TKYPRY/-",
            "Y/R/-/P/KT K/R/PT/-/Y -/P/RT/Y/K T/KY/P/-/R",
            "difficult",
            "3.1>4.1",
            ("could-skip", "T"),
        ),
        (
            "TTK/KY/-/Y/RP T/-/P/-/R Y/K/P/Y/R T/K/P/-/R",
            "T/KY/P/-/R",
            "easy",
            "3.4>4.2",
            ("needed-further", "Y"),
        ),
        (
            "K/T/P/-/Y KR/T/PR/-/Y KR/T/P/Y/Y K/T/P/R/-",
            "KR/T/P/-/Y",
            "easy",
            "4.4>1.1",
            ("left-too-soon", "R"),
        ),
        (
            "T/P/K/-/R K/RR/P/-/Y P/YT/-/-/KT T/R/PK/Y/Y",
            "Y/P/K/-/RT K/R/PT/-/Y P/YT/-/R/K T/R/PK/Y/-",
            "medium",
            "2.2>3.4",
            ("too-soon", "R"),
        ),
    ],
)
def test_a_slip_comes_with_its_cause(hands, cards, level, move, cause):
    (mistake,) = review(Game(dealt(hands, cards, level), (parse_move(move),))).mistakes
    assert mistake.cause == cause
