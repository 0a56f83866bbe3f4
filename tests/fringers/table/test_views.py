from random import Random

import pytest

from ringtable.fringers import Level, Round, deal, solve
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
