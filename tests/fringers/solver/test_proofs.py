"""Bounds and proofs, against breadth-first search over the real rules."""

from itertools import product
from random import Random

import pytest

from ringtable.fringers import CardColour, Level, Round, deal, solve
from tests.fringers.diagrams import start
from tests.fringers.solver.oracles import fewest_moves, loose_rings, scrambled


def check(position):
    """The length of a win that the solver says is the shortest."""
    solution = solve(position)
    assert position.play(solution.moves).won
    assert solution.optimal
    assert solve(position, nodes=0).lower_bound <= len(solution.moves)
    return len(solution.moves)


@pytest.mark.parametrize(("players", "level", "bling"), [*product((3, 4), Level, (False, True))])
def test_proofs_near_the_end_agree_with_breadth_first_search(players, level, bling):
    rng = Random(players)
    position = Round.start(deal(players, level, CardColour.RED, bling=bling, rng=rng))
    position = position.play(solve(position, nodes=200).moves[:-3])
    for near in position, position.apply(rng.choice(position.legal_moves())):
        moves = check(near)
        assert fewest_moves(near, min(moves - 1, 2)) is None


@pytest.mark.parametrize(("players", "level", "bling"), [*product((3, 4, 5), Level, (False, True))])
def test_no_bound_is_above_a_win_that_exists(players, level, bling):
    position = Round.start(deal(players, level, CardColour.YELLOW, bling=bling, rng=Random(7)))
    moves = solve(position, nodes=1000).moves
    for made, move in enumerate(moves):
        assert solve(position, nodes=20).lower_bound <= len(moves) - made
        position = position.apply(move)


RED = "RYT/x/P/x/K"
DONE = "RYT/-/P/-/K"


@pytest.mark.parametrize(
    ("hands", "level"),
    [
        pytest.param(f"RYT/K/P/-/- {DONE} {DONE}", "easy", id="a lap"),
        pytest.param(f"RYT/K/P/-/- {DONE} {DONE} {DONE}", "easy", id="a lap after one has left"),
        pytest.param(
            "RYT/-/PK/-/K RYT/-/-/-/K RYT/-/PP/-/- RYT/-/P/-/K", "easy", id="three of four"
        ),
        pytest.param(
            "RYT/-/P/-/KK RYT/-/P/-/- RYT/-/PP/-/K RYT/-/-/-/K", "easy", id="four in play"
        ),
        pytest.param(
            "RYT/-/P/-/KK RYT/-/PP/-/- RYT/-/P/-/KT RY/-/-/-/K", "easy", id="a shorter circle"
        ),
        pytest.param(
            "RYT/-/P/-/- RYT*/-/P/-/KK RYT/-/PP/-/K RYT/-/-/-/K", "easy", id="four, to the right"
        ),
        pytest.param(
            "RYT/-/P/-/KT* RY/-/P/-/K RYT/-/P/-/KK RYT/-/P/-/-", "easy", id="four, glitter moves"
        ),
        pytest.param(f"RYT/-/P/-/K*K RYT/-/P/-/- {DONE}", "easy", id="buried glitter stays"),
        pytest.param(
            "-/RYTPK/-/-/- RYTP/-/-/-/- RYTPK/-/K/-/-", "difficult", id="tower on a cross"
        ),
    ],
)
def test_endings_agree_with_breadth_first_search(hands, level):
    position = start(hands, RED if level == "easy" else f"{RED} {RED} {RED}", level)
    assert fewest_moves(position, check(position) - 1) is None


@pytest.mark.parametrize("level", Level)
def test_proofs_with_the_glitter_ring_agree_with_breadth_first_search_where_rings_detour(level):
    rng, checked = Random(3), 0
    while checked < 4:
        position = scrambled(rng, 3, 4, bling=True, level=level)
        if 2 <= (moves := check(position)) - loose_rings(position) <= 3:
            assert fewest_moves(position, moves - 1) is None
            checked += 1


def test_a_tangled_deal_with_the_glitter_ring_is_proved_within_few_nodes():
    """A search of the real game alone takes over 40,000."""
    position = start(
        "T/T/P/-/K -/YK/RP/Y/Y P/KR/R/*/T", "-/P/RT/Y/K T/R/PK/Y/- PY/K/-/T/R", "medium"
    )
    assert solve(position, nodes=4000).optimal
