"""The easier game, in which rings float, can follow any real round."""

from itertools import product
from random import Random

import pytest

from ringtable.fringers import CardColour, Level, Pass, Round, deal, solve
from ringtable.fringers.solver.floating import FloatingGame
from ringtable.fringers.solver.nodes import SearchCache


def successors(node, heuristic):
    for _, giver, removal, receiver, stays in node.partial_passes(heuristic):
        for landing in receiver.landings(removal.kind, stays):
            after = node.after(giver, removal.after, receiver, landing.after)
            yield (giver.seat.index + 1, receiver.seat.index + 1), after


def lies_under(easier, real):
    """Whether each finger has the lower part of its real stack; at Difficult, in any order."""
    return all(
        any(whole.startswith(part) for whole in real.hands[seat])
        for seat in easier.circle
        for part in easier.hands[seat].hand
    )


@pytest.mark.parametrize(("players", "level"), [*product((3, 4), Level)])
def test_a_real_win_with_random_passes_in_it_is_a_win_there_and_no_estimate_is_above_it(
    players, level
):
    rng = Random(players)
    start = position = Round.start(deal(players, level, CardColour.RED, bling=True, rng=rng))
    moves = []
    for _ in range(8):
        moves.append(rng.choice(position.legal_moves()))
        position = position.apply(moves[-1])
    moves += [move for move in solve(position, nodes=100).moves if isinstance(move, Pass)]
    cache, position = SearchCache(start.deal), start
    game, estimates = FloatingGame(cache.node(start)), cache.heuristics.admissible
    nodes = [game.node(cache.node(start))]
    for made, move in enumerate(moves, 1):
        position = position.apply(move)
        reached = {
            after.identity: after
            for node in nodes
            for seats, after in successors(node, estimates(node.circle))
            if seats == (move.giver, move.receiver)
        }
        lifted = game.node(cache.node(position))
        nodes = [
            n for n in reached.values() if n.packed == lifted.packed and lies_under(n, position)
        ]
        assert nodes
        assert estimates(lifted.circle).estimate(lifted.histograms()) <= len(moves) - made
    assert any(node.is_goal(estimates(node.circle)) for node in nodes)
