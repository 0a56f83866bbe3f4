from itertools import product, starmap
from random import Random

import pytest

from ringtable.core.refusals import RefusalError
from ringtable.fringers import Level, Pass, Reason, Round, deal, solve
from ringtable.fringers.rings import FINGERS
from ringtable.fringers.table.judging import judge_pass
from ringtable.fringers.table.messages import PassRing
from ringtable.fringers.table.views import face_up_after, face_up_hands


@pytest.mark.parametrize("bling", [False, True])
@pytest.mark.parametrize("level", Level)
def test_views_that_are_kept_up_to_date_equal_fresh_ones(level, bling):
    rng = Random(1)
    position = Round.start(deal(5, level, "red", bling=bling, rng=rng))
    views, plan, wanderings = face_up_hands(position), [], 40
    while not position.won:
        if wanderings := max(0, wanderings - 1):
            move = rng.choice(position.legal_moves())
        else:
            move, *plan = plan or solve(position, nodes=0).moves
        position = position.apply(move)
        views = face_up_after(views, move, position)
        assert views == face_up_hands(position)


@pytest.mark.parametrize("bling", [False, True])
def test_a_pass_is_judged_from_the_view_as_it_is_by_the_rules(bling):
    position = Round.start(deal(4, "medium", "red", bling=bling, rng=Random(2)))
    seats, seen = range(1, 5), set()
    for move in solve(position, nodes=0).moves[:-1]:
        position = position.apply(move)
        hands = face_up_hands(position)
        for tried in starmap(Pass, product(seats, FINGERS, seats, FINGERS)):
            giver, finger, receiver, target = tried
            ring = position.top_ring(giver, finger) or "R"
            command = PassRing(finger, ring, receiver, target, id="")
            try:
                judge_pass(command, giver, position, hands)
                reason = None
            except RefusalError as refusal:
                reason = refusal.reason
            assert reason == position.why_illegal(tried)
            seen.add(reason)
    assert seen == {None, *Reason} - {Reason.ROUND_OVER, Reason.NOT_READY}
