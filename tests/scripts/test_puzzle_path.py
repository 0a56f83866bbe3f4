"""Proves the puzzles of `path.json` again, as the page ships them."""

import json
from random import Random

import pytest

from ringtable.fringers import Deal, Pass, Round, solve
from scripts.puzzle_path import ideas
from scripts.puzzle_path.__main__ import PATH_FILE, pick
from scripts.puzzle_path.scramble import scrambled
from scripts.puzzle_path.search import can_win, least_moves
from scripts.puzzle_path.stages import STAGES

WRITTEN = json.loads(PATH_FILE.read_text(encoding="utf-8"))
BY_NAME = {stage.name: stage for stage in STAGES}


def read(written):
    return Deal.parse(written["level"], written["hands"], written["cards"]), written["moves"]


PUZZLES = {
    f"{stage.name}-{number}": (stage, *read(written))
    for stage in STAGES
    for number, written in enumerate(WRITTEN[stage.name], 1)
}
SMALL = [name for name, (_, _, moves) in PUZZLES.items() if len(moves) <= 3]


def shortest_wins(start):
    """Every one, by breadth-first search with nothing but the rules."""
    ways = {start: [()]}
    while not any(position.won for position in ways):
        further = {}
        for position, before in ways.items():
            for move in position.legal_moves():
                after = position.apply(move)
                further.setdefault(after, []).extend((*way, move) for way in before)
        ways = further
    return [way for position in ways if position.won for way in ways[position]]


def test_the_path_has_the_stages_and_each_grows_harder():
    assert list(WRITTEN) == list(BY_NAME)
    for stage in STAGES:
        puzzles = [read(written) for written in WRITTEN[stage.name]]
        pars = [len(moves) for _, moves in puzzles]
        assert pars == list(stage.pars) == sorted(set(pars))
        assert [deal.players for deal, _ in puzzles] == list(stage.hands)
        kinds = {
            (deal.level, card.colour, deal.bling) for deal, _ in puzzles for card in deal.cards
        }
        assert kinds == {(stage.level, stage.colour, stage.bling)}


@pytest.mark.parametrize("name", PUZZLES)
def test_par_is_the_shortest_win_and_needs_the_idea_of_the_stage(name):
    stage, deal, moves = PUZZLES[name]
    start = Round.start(deal)
    assert start.play(moves).won
    assert not can_win(start, len(moves) - 1)
    assert stage.is_taught_by(deal, len(moves))
    solution = solve(start, nodes=500)
    assert solution.lower_bound <= len(moves) <= len(solution.moves)


@pytest.mark.parametrize("name", SMALL)
def test_trying_every_move_agrees_on_the_small_ones(name):
    stage, deal, moves = PUZZLES[name]
    start = Round.start(deal)
    wins = shortest_wins(start)
    assert {len(win) for win in wins} == {len(moves)}
    for win in wins:
        made = [(start.play(win[:n]), move) for n, move in enumerate(win) if isinstance(move, Pass)]
        assert all(any(kind(*step) for step in made) for kind in stage.needs)


@pytest.mark.parametrize("stage", STAGES, ids=BY_NAME)
def test_the_bound_of_the_search_is_never_above_a_win(stage):
    rng = Random(stage.name)
    for _ in range(15):
        position = Round.start(scrambled(stage, stage.hands[-1], 8, rng))
        moves = solve(position, nodes=100).moves
        for made, move in enumerate(moves):
            assert 0 < least_moves(position) <= len(moves) - made
            position = position.apply(move)


@pytest.mark.parametrize(
    ("stage", "hands", "card", "par"),
    [
        ("relay", "R/Y/T/P/KR -/Y/T/P/K R/Y/T/P/K", "R/Y/T/P/K", 1),
        ("lap", "R/Y/T/P/KR R/Y/T/P/K -/Y/T/P/K", "R/Y/T/P/K", 2),
        ("buried", "-/Y/T/P/KR R/Y/T/P/K R/Y/T/P/K", "R/Y/T/P/K", 3),
        ("stacks", "RY/P/T/K/Y R/P/T/K/- RY/P/T/K/-", "RY/P/T/K/-", 1),
        ("cards", "RY/P/T/K/Y R/P/T/K/- RY/P/T/K/-", "RY/P/T/K/-", 1),
        ("crosses", "Y/K/RP/Y/T -/K/RP/-/T -/K/RP/Y/T", "x/K/RP/Y/T", 1),
        ("leaving", "R/Y/T/P/KR -/Y/T/P/K R/Y/T/P/KR -/Y/T/P/K", "R/Y/T/P/K", 2),
        ("glitter", "R*/Y/T/P/KR -/Y/T/P/K R/Y/T/P/K", "R/Y/T/P/K", 2),
    ],
)
def test_a_puzzle_that_can_do_without_the_idea_is_turned_down(stage, hands, card, par):
    deal = Deal.parse("easy", hands, card)
    assert can_win(Round.start(deal), par)
    assert not BY_NAME[stage].is_taught_by(deal, par)


def test_a_first_stage_turns_down_a_puzzle_that_needs_a_later_idea():
    _, deal, moves = PUZZLES["lap-1"]
    assert not can_win(Round.start(deal), len(moves), without=[ideas.relays])
    assert not BY_NAME["relay"].is_taught_by(deal, len(moves))


def test_a_new_puzzle_can_be_picked():
    deal, moves = read(pick(BY_NAME["glitter"], players=3, par=3))
    start = Round.start(deal)
    assert (len(moves), start.play(moves).won) == (3, True)
    assert not can_win(start, 3, without=[ideas.goes_backwards])
