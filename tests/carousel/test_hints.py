import pickle
from random import Random

import pytest

from ringtable.carousel import Move
from ringtable.carousel.hints import Hint, HintReason, hint
from tests.carousel import brute_force
from tests.carousel.rides import real_turns, ride


@pytest.mark.parametrize(
    ("rings", "expected"),
    [
        (1, Hint(Move.TAKE, HintReason.GOLD, 1, 1)),
        (2, Hint(Move.PASS, HintReason.BLOCKS_RIVAL, None, None)),
        (3, Hint(Move.TAKE, HintReason.ENDLESS, None, None)),
    ],
)
def test_hints_without_takers_or_a_limit(rings, expected):
    assert pickle.loads(pickle.dumps(hint(ride(2, rings, (1, 2), allow_adjacent=True)))) == expected


def test_every_reason_is_true_of_the_position():
    seen = set()
    for position in real_turns(Random(3), 300):
        given, known = hint(position), {}
        me, rival = position.position, position.setup.rival_of(position.position)
        outcomes = {
            move: brute_force.outcome_of(position, move, known)
            for move in brute_force.choices(position)
        }
        assert outcomes.pop(given.move) == (given.winner, given.turns)
        others = [winner for winner, _ in outcomes.values()]
        winners = [given.winner, *others]
        rival_wins = [rival is not None and winner == rival for winner in winners]
        truths = {
            HintReason.GOLD: position.rings_remaining == 1,
            HintReason.MUST_TAKE: position.protected == rival and not others,
            HintReason.ONLY_WIN: given.winner == me and others and others != [me],
            HintReason.EITHER_WINS: winners == [me, me],
            HintReason.BLOCKS_RIVAL: me not in winners and rival_wins == [False, True],
            HintReason.NO_DIFFERENCE: me not in winners and rival_wins in ([True] * 2, [False] * 2),
        }
        assert truths[given.reason], position
        seen.add(given.reason)
    assert seen == set(HintReason) - {HintReason.ENDLESS}
