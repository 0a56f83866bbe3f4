from random import Random

from ringtable.fringers import parse_move
from ringtable.fringers.bots import BotTeam, Skill
from ringtable.fringers.calls import Call, passed_on, still_open, wanted_rings, with_call
from tests.fringers.diagrams import start

FOUR = "-/Y/T/P/K R/Y/T/P/KK RR/Y/T/PP/- R/Y/T/-/K"


def after(position, calls, text):
    move = parse_move(text)
    moved = position.apply(move)
    return moved, still_open(calls, position, move, moved)


def test_a_finger_wants_the_next_ring_of_the_card():
    position = start("K/Y/T/-/- RR/YY/TT/PPP/KK R/-/-/-/-", "KRT/x/P/x/Y")
    assert wanted_rings(position, 1) == ("R", "", "P", "", "Y")


def test_at_difficult_any_open_finger_may_begin_the_tower_and_then_only_that_one_grows():
    position = start("Y/K/-/-/- KR/YY/TTT/PPP/K RR/-/-/-/-", "KRT/x/P/x/Y " * 3, level="difficult")
    assert wanted_rings(position, 1) == ("K", "", "K", "", "K")
    assert wanted_rings(position, 2) == ("T", "", "", "", "")


def test_a_finger_has_one_call_which_can_be_withdrawn():
    calls = with_call(with_call((), 1, 1, "R"), 1, 1, "Y")
    assert calls == (Call(1, 1, "Y"),)
    assert with_call(calls, 1, 1, None) == ()


def test_a_call_goes_upstream_once_round_the_table():
    position, calls, listeners = start(FOUR), (Call(1, 1, "R"),), []
    while listener := calls[0].next_to_pass_on(position):
        listeners.append(listener)
        calls = passed_on(calls, 1, 1, listener)
    assert listeners == [4, 3, 2]


def test_a_call_stays_until_its_ring_lands_on_its_finger():
    position, calls = start(FOUR), (Call(1, 1, "R", passed_on_by=(4, 3)),)
    position, calls = after(position, calls, "3.4>4.3")
    assert calls[0].passed_on_by == (4, 3)
    position, calls = after(position, calls, "3.1>4.4")
    assert calls[0].passed_on_by == ()
    assert after(position, calls, "4.4>1.2")[1] == calls
    assert after(position, calls, "4.4>1.1")[1] == ()


def test_at_difficult_a_tower_that_starts_on_another_finger_ends_the_calls_for_its_ring():
    position = start("-/-/-/-/- RR/YY/TT/PP/KK R/Y/T/P/K", "R/Y/T/P/K " * 3, level="difficult")
    theirs = Call(2, 1, "Y")
    calls = (Call(1, 1, "R", passed_on_by=(3,)), Call(1, 2, "R"), theirs)
    assert after(position, calls, "3.2>1.4")[1] == calls
    assert after(position, calls, "3.1>1.4")[1] == (theirs,)


def test_a_call_ends_when_the_ring_that_it_was_to_lie_on_is_given_away():
    position = start("R/-/T/P/K -/YY/T/P/K RR/Y/T/P/K", "RY/-/T/P/K")
    assert after(position, (Call(1, 1, "Y"),), "1.1>2.1")[1] == ()


def test_a_call_for_a_ring_that_the_card_never_wanted_there_stays():
    calls = (Call(1, 1, "K"),)
    assert after(start(FOUR), calls, "4.2>1.3")[1] == calls


def test_a_hand_that_leaves_drops_out_of_the_calls():
    calls = (Call(1, 1, "R", passed_on_by=(4, 3)), Call(4, 1, "Y"))
    assert after(start(FOUR), calls, "3.4>4.4")[1] == (Call(1, 1, "R", passed_on_by=(3,)),)


def crew_with_plan(position, bots):
    team = BotTeam(Random(0))
    team.learn(team.step(position, (), None, 0, bots, minds_hourglass=False).search())
    team.step(position, (), None, 0, bots, minds_hourglass=False)
    return team


BOTS = {2: Skill.STEADY, 3: Skill.STEADY}


def first_move(position, calls):
    team, now = crew_with_plan(position, {3: Skill.STEADY}), 0
    while True:
        step = team.step(
            position, (), None, now, {3: Skill.STEADY}, minds_hourglass=False, calls=calls
        )
        if step.moves:
            return str(step.moves[0])
        now = step.wake_at


def test_a_bot_meets_whichever_ring_is_called_first():
    position = start("-/-/T/P/K R/Y/T/P/K R/Y/TR/PY/K")
    assert first_move(position, (Call(1, 1, "R"),)) == "3.3>1.1"
    assert first_move(position, (Call(1, 2, "Y"),)) == "3.4>1.2"


def test_a_bot_keeps_its_right_rings_and_passes_the_call_on():
    position, calls = start("-/Y/T/P/K RR/Y/T/P/K R/Y/T/P/K"), (Call(1, 1, "R"),)
    assert crew_with_plan(position, BOTS).decide_calls(calls, 0, BOTS).passed_on == ((3, calls[0]),)


def test_a_bot_calls_once_for_the_ring_that_a_person_can_give_and_withdraws_a_stale_call():
    position = start("R/Y/T/P/KR -/Y/T/P/K R/Y/T/P/K")
    team = crew_with_plan(position, BOTS)
    made = team.decide_calls((), 0, BOTS).made
    assert made == (Call(2, 1, "R"),)
    stale = Call(2, 3, "Y")
    assert team.decide_calls((*made, stale), 0, BOTS) == ((), (stale,), ())
