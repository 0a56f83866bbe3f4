from random import Random

import pytest

from ringtable.fringers import CardColour, Level, Round, deal, parse_move
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.bots.searches import find_plan
from tests.fringers.diagrams import start

# A red ring has to travel from seat 1 to seat 3, and a yellow one from seat 3 to seat 1.
RELAY = start("RR/-/T/P/K  R/Y/T/P/K  -/YY/T/P/K")


def planned(position, moves):
    return Plan.of(position, map(parse_move, moves.split()))


def written(moves):
    return " ".join(map(str, moves))


def test_moves_that_do_not_win_are_no_plan():
    assert planned(RELAY, "1.1>2.2") is None
    assert planned(RELAY, "1.1>2.1") is None


def test_a_move_waits_only_for_those_that_touch_its_fingers():
    assert (
        written(planned(RELAY, "3.2>1.1 1.1>2.3 2.3>3.3 3.3>1.2 1.1>2.3 2.3>3.1").ready)
        == "3.2>1.1"
    )
    assert written(planned(RELAY, "1.1>2.3 2.3>3.1 3.2>1.2").ready) == "1.1>2.3 3.2>1.2"


def test_the_glitter_ring_stays_until_its_wearer_has_passed_backwards():
    position = start("R/Y/T/P/-  R/Y/T/PK/K*  R/Y/T/P/K")
    assert written(planned(position, "2.4>1.5 2.5>3.1 3.1>timer").ready) == "2.4>1.5"


def test_a_travelling_ring_on_another_finger_needs_no_search():
    plan = planned(RELAY, "1.1>2.3 2.3>3.1 3.2>1.2").after(parse_move("1.1>2.5"))
    assert (written(plan.moves), plan.spoiled) == ("2.5>3.1 3.2>1.2", frozenset())


def test_a_hand_that_finishes_early_is_passed_over():
    position = start("RR/Y/T/P/K  R/Y/T/P/KY  -/Y/T/P/K  R/-/T/P/K")
    plan = planned(position, "1.1>2.3 2.3>3.1 2.5>3.3 3.3>4.2").after(parse_move("2.5>3.3"))
    assert (written(plan.moves), plan.spoiled) == ("1.1>3.1 3.3>4.2", frozenset())


def test_a_stray_move_spoils_only_what_depends_on_its_fingers():
    plan = planned(RELAY, "1.1>2.3 2.3>3.1 3.2>1.2").after(parse_move("2.3>3.4"))
    assert plan.spoiled
    assert written(plan.ready) == "3.2>1.2"


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_wins_in_any_order_that_it_allows(seed):
    rng = Random(seed)
    dealt = deal(3, list(Level)[seed % 3], CardColour.RED, bling=seed > 2, rng=rng)
    position = Round.start(dealt)
    whole = Plan.of(position, find_plan(position, (), 100, None).moves)
    for _ in range(10):
        plan = whole
        while plan.tasks:
            plan = plan.after(rng.choice(list(plan.ready)))
        assert plan.position.won


def test_a_ring_that_visits_a_person_keeps_off_their_right_rings():
    position = start("RR/Y/T/-/K  R/Y/T/P/-  -/Y/T/PP/KK")
    known = planned(position, "1.1>2.2 2.2>3.1 3.4>1.4 3.5>1.2 1.2>2.5").moves
    for_bot = find_plan(position, (1, 2, 3), 1, known).moves
    for_person = find_plan(position, (1, 3), 1, known).moves
    assert parse_move("1.1>2.2") in for_bot
    assert parse_move("1.1>2.5") in for_person
    assert position.play(for_person).won
