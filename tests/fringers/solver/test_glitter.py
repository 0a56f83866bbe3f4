"""The bound for Bling-Bling with more than three in play, and each of its parts."""

from itertools import permutations
from random import Random

import pytest

from ringtable.fringers import CardColour, Level, deal, solve
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.glitter.assignment import distances, fewest_passes
from ringtable.fringers.solver.glitter.links import all_links
from ringtable.fringers.solver.glitter.matching import Colour, Unmatched
from ringtable.fringers.solver.glitter.search import GlitterSearch
from ringtable.fringers.solver.glitter.walks import shortest_walks
from ringtable.fringers.solver.proof import ProofSearch
from tests.fringers.solver.oracles import fewest_moves, loose_rings, scrambled


def least_moves(position):
    """With the move to the timer."""
    budget = Budget(None)
    search = GlitterSearch(position, budget)
    while not search.is_bound_final:
        budget.spend(1)
        search.advance(10)
    return search.bound + 1


@pytest.mark.parametrize("players", [4, 5])
def test_breadth_first_search_finds_no_win_below_the_bound(players):
    rng, checked = Random(players), 0
    while checked < 6:
        position = scrambled(rng, players, players, bling=True)
        bound = least_moves(position)
        if bound - loose_rings(position) == 2:
            assert fewest_moves(position, bound - 1) is None
            checked += 1


@pytest.mark.parametrize("players", [4, 5, 6])
def test_iterative_deepening_finds_no_win_below_the_bound_and_often_one_that_meets_it(players):
    rng, met = Random(players), 0
    while met < 8:
        position = scrambled(rng, players, players + 1, bling=True)
        passes = least_moves(position) - 1
        win = ProofSearch(position, Budget(None)).advance(500, to_beat=passes + 1)
        assert win is None or len(win) == passes
        met += win is not None and passes > loose_rings(position)


@pytest.mark.parametrize("seed", range(5))
def test_matchings_and_assignments_are_those_of_trying_every_permutation(seed):
    rng, seats, links = Random(seed), 5, all_links(5)
    holders = rng.choices(range(seats), k=seats)
    settled = [int(seat in holders and rng.random() < 0.3) for seat in range(seats)]
    colour = Colour([holders.count(seat) - settled[seat] for seat in range(seats)], settled)
    loose = [seat for seat in range(seats) for _ in range(colour.loose[seat])]
    needy = [seat for seat in range(seats) if not settled[seat]]
    unmatched = Unmatched(colour, links, start=0)
    list(unmatched.work_out())
    for tree in range(links.every_tree.bit_length()):
        for wearers in range(1, 1 << seats, 2):
            passes = distances(links.of_tree(tree), wearers)
            ways = [
                [passes[s][h] for s, h in zip(loose, homes, strict=True)]
                for homes in permutations(needy)
            ]
            assert fewest_passes(colour, passes) == min(map(sum, ways))
            counted = [trees >> tree & 1 for trees in unmatched.given(wearers)].index(1)
            assert counted == min(3, *(len(way) - way.count(1) for way in ways))


def test_a_walk_returns_where_it_must_but_not_to_a_seat_that_it_has_skipped():
    links = all_links(5)
    # Seats 1 and 3 leave, so 0, 2 and 4 stay.
    (number,) = (n for n in range(15) if (links.trees_with[0][2] & links.trees_with[2][4]) >> n & 1)

    def walks(start, *wearers):
        return shortest_walks(links.of_tree(number), start, sum(1 << seat for seat in wearers), 6)

    assert walks(2, 1, 2) == [(2, 1, 2)]
    assert walks(2, 0, 1, 2) == [(2, 1, 0)]
    assert walks(0, 0, 1, 2, 3) == [(0, 1, 2, 3, 2)]
    assert walks(1, 1) == walks(1, 1, 3) == []


def test_routes_make_plans_that_come_near_the_bound():
    dealt = deal(7, Level.MEDIUM, CardColour.YELLOW, bling=True, rng=Random(1))
    first, better = solve(dealt, nodes=100), solve(dealt, nodes=12_000)
    assert first.lower_bound < better.lower_bound
    assert len(better.moves) <= 1.2 * better.lower_bound < len(first.moves)
