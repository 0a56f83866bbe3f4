"""The solver always wins, keeps to its budget, and gives the same answer every time."""

import json
from itertools import count, product
from random import Random

import pytest

from ringtable.fringers import CardColour, Deal, Level, Round, Solution, deal, read_games
from ringtable.fringers.solver import NoWinError, improve, solve
from tests.fringers.diagrams import start
from tests.support.paths import ROOT

PAR_LINES = (ROOT / "benchmarks/data/par.jsonl").read_text().splitlines()


def dealt(players, level=Level.MEDIUM, *, bling=False, seed=1):
    return Round.start(deal(players, level, CardColour.RED, bling=bling, rng=Random(seed)))


def wins(position, **limits):
    solution = solve(position, **limits)
    assert position.play(solution.moves).won
    assert solution.lower_bound <= len(solution.moves)
    assert solution.optimal == (solution.lower_bound == len(solution.moves))
    return solution


@pytest.mark.parametrize(
    ("players", "level", "bling"), [*product((3, 4, 10), Level, (False, True))]
)
class TestTheFirstPlanWins:
    def test_after_random_play(self, players, level, bling):
        position, rng = dealt(players, level, bling=bling), Random(players)
        for _ in range(60):
            position = position.apply(rng.choice(position.legal_moves()))
        wins(position, nodes=0)

    def test_with_every_ring_on_one_finger(self, players, level, bling):
        usual = dealt(players, level, bling=bling).deal
        rings = "".join(sorted("".join(map("".join, usual.hands))))
        hands = ((rings, "", "", "", ""), *[("",) * 5] * (players - 1))
        wins(Round.start(Deal(level, hands, usual.cards)), nodes=0)


@pytest.mark.parametrize("level", Level)
def test_a_first_plan_for_three_does_not_wander_with_the_glitter_ring(level):
    for seed in range(10):
        first = wins(dealt(3, level, bling=True, seed=seed), nodes=0)
        assert len(first.moves) <= 1.5 * first.lower_bound


def test_every_position_on_the_way_is_solved_as_players_leave():
    position = dealt(6, bling=True)
    for move in wins(position, nodes=0).moves:
        position = position.apply(move)
        wins(position, nodes=0)
    assert solve(position) == Solution((), 0, optimal=True)


def test_reference_optima_are_reproduced():
    proved = [line for line in PAR_LINES if json.loads(line)["proved"]]
    optimal = 0
    for line in proved:
        solution = wins(Round.start(read_games(line)[0].deal), nodes=3000)
        assert solution.lower_bound <= json.loads(line)["par"] <= len(solution.moves)
        optimal += solution.optimal
    assert optimal >= 30


def test_a_small_budget_beats_the_reference_on_large_tables():
    lines = PAR_LINES[36::6]
    found = [wins(Round.start(read_games(line)[0].deal), nodes=3000) for line in lines]
    assert sum(len(each.moves) for each in found) < sum(json.loads(line)["par"] for line in lines)


def test_the_same_budget_gives_the_same_result():
    assert solve(dealt(7, bling=True), nodes=1000) == solve(dealt(7, bling=True), nodes=1000)


def test_the_search_ends_as_soon_as_it_is_told_to():
    asked = count(1)
    wins(dealt(10, bling=True), nodes=None, should_stop=lambda: next(asked) >= 50)
    assert next(asked) == 51


def test_a_known_win_is_kept_or_bettered():
    position = dealt(7, bling=True)
    first, good = wins(position, nodes=0), wins(position, nodes=2000)
    assert len(good.moves) < len(first.moves)
    assert wins(position, nodes=0, known=good.moves).moves == good.moves
    assert len(wins(position, nodes=2000, known=first.moves).moves) < len(first.moves)


def test_known_moves_must_win():
    with pytest.raises(ValueError, match="do not win"):
        solve(dealt(3), known=())


def test_dropping_the_tables_changes_nothing(monkeypatch):
    usual = solve(dealt(8, bling=True), nodes=1000)
    monkeypatch.setattr(improve, "_MOST_BYTES", 0)
    assert solve(dealt(8, bling=True), nodes=1000) == usual


def test_giving_up_is_an_error(monkeypatch):
    monkeypatch.setattr(improve, "beam_search", lambda *_, **__: None)
    with pytest.raises(NoWinError):
        solve(start("R/Y/T/P/KR -/Y/T/P/K R/Y/T/P/K"))
