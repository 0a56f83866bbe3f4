from functools import partial
from random import Random

import pytest

from ringtable.fringers import CardColour, Level, Round, deal, parse_move
from ringtable.fringers.bots import BotTeam, Hint, HintReason, Skill
from ringtable.fringers.bots.hints import hint_for
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.bots.plan_tracker import SEARCH_LOST_MS
from ringtable.fringers.bots.team import HINT_PATIENCE_MS
from tests.fringers.diagrams import start

RELAY = "RR/-/T/P/K  R/Y/T/P/K  -/YY/T/P/K", "1.1>2.3 2.3>3.1 3.2>1.2"
BLOCKED = "RR/-/T/P/K  R/Y/T/P/K  Y/Y/T/P/K", "3.1>1.2 1.1>2.3 2.3>3.1"
STACKED = "RRT/Y/-/P/K  -/Y/T/P/K  R/Y/T/P/K", "1.1>2.2 1.1>2.1 2.2>3.1 3.1>1.3"


@pytest.mark.parametrize(
    ("hands", "moves", "seat", "move", "reason"),
    [
        (*RELAY, 1, "1.1>2.3", "travels"),
        (*RELAY, 3, "3.2>1.2", "fits"),
        (*RELAY, 2, "1.1>2.3", "travels"),
        (*BLOCKED, 1, "1.1>2.3", "parks"),
        (*STACKED, 1, "1.1>2.2", "uncovers"),
        (*STACKED, 3, "1.1>2.2", "uncovers"),
        ("RR/Y/T/P/K  -/Y/T/P/KK  R/Y/T/P/-", "1.1>2.1 2.5>3.5", 2, "2.5>3.5", "finishes-hand"),
        ("R/Y/T/P/K  R/Y/T/P/-  R/Y/T/PK/K*", "3.4>2.5 3.5>timer", 3, "3.4>2.5", "finishes-hand"),
        (
            "R/Y/T/PK/K*  R/Y/T/P/K  R/Y/T/P/-",
            "1.5>3.1 3.1>1.1 1.4>3.5 1.1>timer",
            1,
            "1.5>3.1",
            "glitter",
        ),
        ("R/Y/T/P/K*  R/Y/T/P/K  R/Y/T/P/K", "1.5>timer", 2, "1.5>timer", "to-timer"),
    ],
)
def test_a_hint_is_the_seats_move_or_the_one_it_waits_for(hands, moves, seat, move, reason):
    plan = Plan.of(start(hands), map(parse_move, moves.split()))
    assert hint_for(plan, seat) == Hint(parse_move(move), HintReason(reason))


def search_asked(team, position, moves):
    return team.step(position, moves, None, 0, {}, minds_hourglass=False).search


def test_without_bots_only_a_hint_starts_a_search():
    team, position = BotTeam(Random(0)), start(RELAY[0])
    assert search_asked(team, position, []) is None
    assert team.hint(position, [], 1) is None
    team.learn(search_asked(team, position, [])())
    assert position.why_illegal(team.hint(position, [], 1).move) is None
    stray = parse_move("2.4>3.5")
    assert search_asked(team, position.apply(stray), [stray]) is None
    assert team.hint(position.apply(stray), [stray], 1) is None


@pytest.mark.parametrize(
    ("players", "level", "bling"), [(3, "difficult", True), (5, "easy", False)]
)
def test_hints_alone_win_without_going_round_in_circles(players, level, bling):
    rng = Random(players)
    position = Round.start(deal(players, Level(level), CardColour.RED, bling=bling, rng=rng))
    team, moves, seen = BotTeam(rng), [], set()
    while not position.won:
        assert position.hands not in seen
        seen.add(position.hands)
        seat = rng.choice(position.circle)
        if not team.hint(position, moves, seat):
            team.learn(search_asked(team, position, moves)())
        moves.append(team.hint(position, moves, seat).move)
        position = position.apply(moves[-1])
    assert team.hint(position, moves, 1) is None


def test_a_search_that_comes_too_late_to_fit_is_asked_for_again_at_once():
    team, position, stray = BotTeam(Random(0)), start(RELAY[0]), parse_move("2.4>3.5")
    team.hint(position, [], 1)
    slow = search_asked(team, position, [])
    later = partial(
        team.step, position.apply(stray), [stray], None, SEARCH_LOST_MS, {}, minds_hourglass=False
    )
    assert later().search
    team.learn(slow())
    assert later().search


def test_a_hint_whose_search_is_slow_to_come_follows_the_bots_own_plan():
    team, position = BotTeam(Random(0)), Round.start(deal(5, "difficult", bling=True, rng=1))
    bots = dict.fromkeys((2, 3, 4, 5), Skill.NOVICE)
    team.learn(team.prepare(position, bots, 0)())
    step = partial(team.step, position, [], None, bots=bots, minds_hourglass=False)
    assert team.hint(position, [], 1) is None
    asking = step(now=0)
    assert (bool(asking.search), asking.wake_at) == (True, HINT_PATIENCE_MS)
    assert team.hint(position, [], 1) is None
    assert step(now=HINT_PATIENCE_MS).wake_at == HINT_PATIENCE_MS
    assert team.hint(position, [], 1).move in position.legal_moves()
