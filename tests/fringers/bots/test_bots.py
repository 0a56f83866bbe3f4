import pickle
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from ringtable.fringers import CardColour, Level, Round, deal, parse_move
from ringtable.fringers.bots import BotTeam, Skill, Step
from ringtable.fringers.bots.plan_tracker import SEARCH_LOST_MS
from ringtable.fringers.bots.stalls import STALL_STEP_MS
from ringtable.fringers.bots.timing import MoveScheduler
from ringtable.fringers.hourglass import Hourglass
from ringtable.fringers.solver import Solution
from tests.fringers.diagrams import start

RELAY = start("RR/-/T/P/K  R/Y/T/P/K  -/YY/T/P/K")


class Table:
    """A team of bots at a table with no timer, where searches answer at once."""

    def __init__(self, position, bots, plan=None):
        self.position, self.moves, self.now = position, [], 0
        self.team, self.bots = BotTeam(Random(0)), dict.fromkeys(bots, Skill.EXPERT)
        if plan:
            self.answer_search_with(plan)

    def answer_search_with(self, plan):
        assert self.step().search
        self.team.learn(Solution(tuple(map(parse_move, plan.split())), 0, False))

    def step(self, hourglass=None, minds=False):
        return self.team.step(
            self.position, self.moves, hourglass, self.now, self.bots, minds_hourglass=minds
        )

    def make(self, *moves):
        self.position = self.position.play(moves)
        self.moves += moves

    def run(self, until=600_000):
        while True:
            step = self.step()
            self.make(*step.moves)
            if step.search:
                self.team.learn(step.search())
            elif not step.moves:
                if step.wake_at is None or step.wake_at > until:
                    return " ".join(map(str, self.moves))
                assert step.wake_at > self.now
                self.now = step.wake_at


def dealt(players):
    return Round.start(deal(players, Level.EASY, CardColour.GREEN, rng=Random(1)))


@pytest.mark.parametrize(("skill", "ms"), [("novice", 3500), ("steady", 2000), ("expert", 1200)])
def test_the_pace_is_human_and_uneven(skill, ms):
    scheduler, times = MoveScheduler(Random(0)), [0]
    for _ in range(500):
        times.append(scheduler.due_at(1, Skill(skill), times[-1]))
        scheduler.passed(1, times[-1])
    gaps = [later - at for at, later in pairwise(times)]
    assert fmean(gaps) == pytest.approx(ms, rel=0.05)
    assert max(gaps) > 2 * min(gaps)


def test_a_search_survives_pickling_and_is_asked_for_once():
    table = Table(RELAY, (1, 2, 3))
    search = pickle.loads(pickle.dumps(table.step().search))
    assert RELAY.play(search().moves).won
    assert table.step() == Step(wake_at=SEARCH_LOST_MS)


def test_a_search_that_never_answers_is_asked_for_again():
    table = Table(RELAY, (1, 2, 3))
    table.now = table.step().wake_at
    table.run()
    assert table.position.won


def test_extra_calls_change_nothing():
    table = Table(RELAY, (1, 2, 3), "1.1>2.3 2.3>3.1 3.2>1.2")
    first = table.step()
    table.now = first.wake_at - 1
    assert table.step() == first


def test_a_refused_move_is_made_again():
    table = Table(RELAY, (1, 2, 3), "1.1>2.3 2.3>3.1 3.2>1.2")
    table.now = table.step().wake_at
    assert table.step().moves
    table.run()
    assert table.position.won


def test_a_stand_in_takes_over_in_the_middle_of_a_round():
    table = Table(dealt(4), (2, 3, 4))
    table.run(until=3000)
    assert not table.position.won
    table.bots[1] = Skill.STEADY
    table.run()
    assert table.position.won


def test_a_person_who_spoils_every_search_does_not_starve_the_bots():
    table, rng = Table(dealt(4), (2, 3, 4)), Random(0)
    for _ in range(20):
        step = table.step()
        table.make(*step.moves)
        solution = step.search and step.search()
        table.now += 400
        if solution and (choices := table.position.legal_moves(1)):
            table.make(rng.choice(choices))
        if solution:
            table.team.learn(solution)
    assert {move.giver for move in table.moves} == {1, 2, 3, 4}


def test_bots_give_a_person_with_a_busy_hand_time():
    position = start("R/Y/T/P/KR  RY/Y/T/P/K  -/-/T/P/K")
    plan = "1.5>2.3 2.3>3.1 2.1>3.2"
    assert Table(position, (1, 2), plan).run(until=STALL_STEP_MS - 1).startswith(("1.5", "2.1"))
    table = Table(position, (1, 3), plan)
    assert table.run(until=STALL_STEP_MS - 1) == ""
    table.make(parse_move("2.1>3.2"))
    assert table.run(until=STALL_STEP_MS - 1) == "2.1>3.2 1.5>2.3"


def test_bots_never_bury_a_person_who_has_walked_away():
    table = Table(dealt(6), range(2, 7))
    assert table.run()
    assert sum(map(len, table.position.hands[0])) <= 8
    assert table.step() == Step()


def test_bots_bring_a_ring_to_a_person_who_sees_nothing_to_do():
    # The plan begins with seat 2 giving up a right ring, which nobody would guess.
    table = Table(RELAY, (1, 3), "2.1>3.1 1.1>2.1 3.2>1.2")
    assert table.run(until=STALL_STEP_MS - 1) == "3.2>1.2"
    assert table.run().startswith("3.2>1.2 1.1>2.")


@pytest.mark.parametrize(
    ("time_rings", "minds", "turn_by"), [(2, True, 2), (2, False, None), (1, True, None)]
)
def test_the_hourglass_is_turned_late_by_a_bot_that_minds_it(time_rings, minds, turn_by):
    table, hourglass = Table(RELAY, (2,)), Hourglass.start(time_rings, now=0)
    table.now = 28_000
    assert table.step(hourglass, minds).turn_by is None
    table.now = 29_000
    assert table.step(hourglass, minds).turn_by == turn_by


def test_bots_try_something_else_when_a_person_hands_a_ring_back():
    position = start("R/Y/T/P/-  R/Y/TK*/P/K  R/Y/T/P/K")
    plan = "2.3>1.4 2.3>3.1 3.1>1.5 1.4>timer"
    table = Table(position, (2, 3), plan)
    table.now = table.step().wake_at
    table.make(*table.step().moves)
    table.step()
    table.make(parse_move("1.4>2.3"))
    assert table.position == position
    table.answer_search_with(plan)
    table.run()
    assert table.moves[2] != table.moves[0]
