from random import Random

import pytest

from benchmarks.fringers_players import erratic, follow_hints
from ringtable.fringers import CardColour, Level, Pass, deal, judge
from ringtable.fringers.bots import Skill
from ringtable.fringers.hourglass import SAND_MS
from ringtable.fringers.simulation import simulate


def dealt(players=3, level="easy", colour="green", bling=False, seed=1):
    return deal(players, Level(level), CardColour(colour), bling=bling, rng=Random(seed))


@pytest.mark.parametrize(
    "setup", [(3, "easy", "green"), (3, "difficult", "red", True), (6, "medium", "yellow", True)]
)
def test_experts_win_with_legal_moves(setup):
    played = simulate(dealt(*setup), Skill.EXPERT, Random(0))
    assert played.won
    assert judge(played.deal, played.moves).result == "won"


def test_a_seed_gives_the_same_round_again():
    first, again, other = (simulate(dealt(), Skill.NOVICE, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_more_skill_wins_sooner():
    novice, steady, expert = (
        simulate(dealt(), skill, Random(0), time_rings=20).ended_at for skill in Skill
    )
    assert novice > steady > expert


def test_the_round_is_lost_when_the_sand_runs_out():
    played = simulate(dealt(3, "difficult", "red"), Skill.NOVICE, Random(0), time_rings=1)
    assert (played.won, played.ended_at) == (False, SAND_MS)
    assert played.times[-1] < SAND_MS


def test_people_alone_turn_the_hourglass():
    people = dict.fromkeys((1, 2, 3), follow_hints)
    played = simulate(dealt(), Skill.STEADY, Random(0), pace_ms=5000, bots=people, time_rings=20)
    assert played.won
    assert played.ended_at > SAND_MS


def test_bots_cope_with_an_erratic_partner():
    alone = simulate(dealt(), Skill.EXPERT, Random(0))
    people = {1: erratic(0.6)}
    played = simulate(dealt(), Skill.EXPERT, Random(0), bots=people, time_rings=20)
    assert played.won
    assert len(played.moves) > len(alone.moves)


def test_an_illegal_move_only_costs_the_turn():
    people = {1: lambda turn: Pass(1, 1, 1, 2)}
    played = simulate(dealt(), Skill.EXPERT, Random(0), bots=people, time_rings=1)
    assert not played.won
    assert {move.giver for move in played.moves} == {2, 3}


def test_a_player_may_not_move_for_another_seat():
    with pytest.raises(ValueError, match="another seat"):
        simulate(dealt(), Skill.EXPERT, Random(0), bots={1: lambda _: Pass(2, 1, 3, 1)})
