"""The bound from outlines, against searches that know nothing of them."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from ringtable.fringers import CardColour, Level, Round, deal, solve
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.outlines.search import OutlineSearch
from ringtable.fringers.solver.proof import ProofSearch
from ringtable.fringers.solver.trees import Counts, leaving_trees
from tests.fringers.solver.oracles import fewest_moves, loose_rings, scrambled


def bounds(position):
    """From counting alone, and from outlines."""
    search = OutlineSearch(position, Budget(None))
    counted = search.bound
    win = search.advance(5000, to_beat=999)
    assert position.play(win).won
    assert counted <= search.bound <= len(win)
    return counted, search.bound


@pytest.mark.parametrize("players", [4, 5])
def test_breadth_first_search_finds_no_win_below_the_bound(players):
    rng, seen = Random(players), Counter()
    while seen["raised by stacking"] < 4:
        position = scrambled(rng, players, players + 1)
        counted, bound = bounds(position)
        if 0 < bound - loose_rings(position) <= 2 and (bound > counted or seen["counted"] < 6):
            assert fewest_moves(position, bound - 1) is None
            seen["raised by stacking" if bound > counted else "counted"] += 1


def test_breadth_first_search_does_find_the_wins_that_there_are():
    rng, found = Random(1), 0
    while found < 5:
        position = scrambled(rng, 4, 4)
        if (moves := len(solve(position).moves)) == loose_rings(position) + 1:
            assert fewest_moves(position, moves) == moves
            found += 1


@pytest.mark.parametrize(("players", "cases"), [(3, 4), (4, 12), (5, 12)])
def test_iterative_deepening_finds_no_win_below_the_bound_further_from_the_end(players, cases):
    rng, confirmed = Random(players), 0
    while confirmed < cases:
        position = scrambled(rng, players, rng.randint(players, 3 * players))
        counted, bound = bounds(position)
        if bound > counted:
            proof = ProofSearch(position, Budget(None))
            assert proof.advance(600, to_beat=bound) is None
            confirmed += proof.bound >= bound


@pytest.mark.parametrize(("players", "trees"), [(3, 1), (4, 4), (5, 15), (7, 210)])
def test_every_tree_comes_once_and_the_cheapest_first(players, trees):
    found = list(leaving_trees(Counts.of(Round.start(deal(players, rng=Random(1))))))
    assert len({frozenset(tree.leavers.items()) for tree in found}) == len(found) == trees
    assert [tree.passes for tree in found] == sorted(tree.passes for tree in found)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_fresh_deals_are_proved_with_few_nodes(players):
    rng = Random(players)
    for level, colour in product(Level, CardColour):
        assert solve(deal(players, level, colour, rng=rng), nodes=2000).optimal


def test_a_search_whose_outlines_have_filled_their_memory_keeps_its_bound_and_plan(monkeypatch):
    dealt = deal(7, Level.DIFFICULT, CardColour.RED, rng=Random(1))
    best = solve(dealt)
    monkeypatch.setattr("ringtable.fringers.solver.outlines.search._MOST_OUTLINES", 3)
    cramped = solve(dealt, nodes=1000)
    assert Round.start(dealt).play(cramped.moves).won
    assert cramped.lower_bound < best.lower_bound <= len(cramped.moves)
