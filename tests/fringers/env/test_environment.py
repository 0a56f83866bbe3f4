from collections import Counter
from functools import partial
from random import Random

import numpy as np
import pytest

from benchmarks.env_players import bots, random_team, solver_team
from ringtable.envs import fringers_parallel_env
from ringtable.fringers import IllegalMoveError, Pass, Round, ToTimer
from ringtable.fringers.bots import Skill
from ringtable.fringers.solver import solve

DEAL = {
    "level": "easy",
    "hands": ["RY/-/T/P/K", "K/K/R/-/TY", "P/PT/-/R/Y"],
    "cards": ["R/Y/T/P/K"],
}
HARD = {"players": 5, "level": "difficult", "colour": "red", "bling": True}
TURN = 56
HAND, CARD, SEAT = 275, 155, 433


def started(seed=0, **options):
    env = fringers_parallel_env(**options)
    return env, env.reset(seed=seed)[0]


def documented(position, seat, action):
    if action > 50:
        return ToTimer(seat, action - 50)
    side, finger, target = np.unravel_index(action - 1, (2, 5, 5))
    receiver = position.right_of(seat) if side else position.left_of(seat)
    return Pass(seat, finger + 1, receiver, target + 1)


def assert_masks_are_the_legal_moves(env, seen):
    for seat, agent in enumerate(env.agents, 1):
        mask = seen[agent]["action_mask"]
        assert (mask.dtype, mask[0], mask[TURN]) == (np.int8, 1, 0)
        offered = {documented(env.position, seat, action) for action in mask.nonzero()[0][1:]}
        assert offered == set(env.position.legal_moves(seat))
        assert env.observation_space(agent).contains(seen[agent])


@pytest.mark.parametrize("options", [{}, HARD], ids=str)
def test_random_play_keeps_to_the_rules_and_runs_out_of_sand(options):
    env, seen = started(**options)
    act = random_team(env, Random(0))
    while env.agents:
        assert_masks_are_the_legal_moves(env, seen)
        seen, rewards, terminated, truncated, _ = env.step(act(seen))
    assert Round.start(env.position.deal).play(env.moves) == env.position
    assert (rewards["player_2"], terminated["player_2"], truncated["player_2"]) == (-1, True, False)


@pytest.mark.parametrize("options", [{}, HARD], ids=str)
def test_the_solvers_line_wins_for_everybody(options):
    env, seen = started(hourglass="off", move_cost=0.25, progress_reward=1, **options)
    start, total = env.position, Counter()
    line = solve(start, nodes=100).moves
    for move in line:
        assert_masks_are_the_legal_moves(env, seen)
        seen, rewards, terminated, _, _ = env.step({f"player_{move.giver}": env.action_of(move)})
        total.update(rewards)
    unsettled = sum(5 - sum(start.settled(seat + 1)) for seat in range(env.max_num_agents))
    assert total == dict.fromkeys(env.possible_agents, 1 + unsettled - len(line) / 4)
    assert all(terminated.values())
    assert not env.agents


@pytest.mark.parametrize("team", [solver_team, partial(bots, Skill.STEADY, 1000)])
def test_the_baselines_win(team):
    env, seen = started(players=4)
    act = team(env, Random(0))
    while env.agents:
        seen, *_ = env.step(act(seen))
    assert env.position.won


@pytest.mark.parametrize("action", [6, 3 + 25, 51, TURN, 57, -1])
def test_an_illegal_action_is_a_wait(action):
    (env, _), (waiting, _) = started(deal=DEAL), started(deal=DEAL)
    _, rewards, _, _, infos = env.step({"player_1": action, "player_2": 0})
    waiting.step({})
    assert np.array_equal(env.state(), waiting.state())
    assert [info["action"] for info in infos.values()] == ["illegal", "wait", "wait"]
    assert set(rewards.values()) == {0}


def test_a_clash_favours_no_seat_and_never_moves_an_unseen_ring():
    # Everybody passes from the thumb onto the next thumb, so whoever is first buries a ring.
    env, first = fringers_parallel_env(deal=DEAL), Counter()
    for seed in range(600):
        env.reset(seed=seed)
        *_, infos = env.step(dict.fromkeys(env.agents, 1))
        first[env.moves[0].giver] += 1
        assert infos[f"player_{env.moves[0].receiver}"] == {"action": "blocked"}
    assert all(160 < first[seat] < 240 for seat in (1, 2, 3))


@pytest.mark.parametrize(
    ("options", "turn_at", "steps"),
    [
        ({"time_rings": 1}, None, 30),
        ({}, None, 29 + 28 + 29),
        ({"hourglass": "manual"}, None, 30),
        ({"hourglass": "manual"}, 10, 20),
        ({"hourglass": "manual"}, 0, 30),
        ({"hourglass": "manual", "sand_seconds": 5, "step_seconds": 0.5}, None, 10),
        ({"hourglass": "off", "max_cycles": 100}, None, 100),
    ],
)
def test_how_long_the_sand_lasts(options, turn_at, steps):
    env, _ = started(**options)
    for step in range(steps):
        *_, terminated, truncated, _ = env.step(dict.fromkeys(env.agents, TURN * (step == turn_at)))
    cut = "max_cycles" in options
    assert (terminated["player_1"], truncated["player_1"]) == (not cut, cut)


def test_the_observation_is_laid_out_as_documented():
    env, seen = started(deal=DEAL)
    features = seen["player_2"]["observation"]
    seats = features[:-2].reshape(3, SEAT)
    pinkie = seats[0, :HAND].reshape(5, 55)[4]
    assert pinkie.nonzero()[0].tolist() == [2, 6 + 1, 48 + 1, 54]  # T, Y, Y on top, the height
    assert seats[0, HAND:-3].reshape(5, 31).argmax(axis=1).tolist() == [0, 1, 2, 3, 4]
    assert seats[:, -3:].tolist() == [[1, 1, 0], [1, 1, 0], [1, 1, 1]]
    assert features[-2:].tolist() == pytest.approx([1, 2 / 20])
    assert np.array_equal(env.state()[:-2].reshape(3, SEAT)[[1, 2, 0], :-1], seats[:, :-1])


def test_hidden_cards_show_only_ones_own():
    env, seen = started(level="medium", hidden_cards=True)
    for features, shown in ((seen["player_3"]["observation"], [5, 0, 0]), (env.state(), [5] * 3)):
        assert features[:-2].reshape(3, SEAT)[:, HAND : HAND + CARD].sum(axis=1).tolist() == shown


def test_later_deals_do_not_depend_on_play():
    (played, seen), (idle, _) = started(), started()
    first = idle.position
    played.step(random_team(played, Random(0))(seen))
    played.reset()
    idle.reset()
    assert played.position == idle.position != first
    idle.reset(options={"deal": DEAL})
    assert str(idle.position) == " ".join(DEAL["hands"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2}, "players must be at least 3, not 2"),
        ({"level": "hard"}, "level must be easy, medium or difficult, not 'hard'"),
        ({"bling": "no"}, "bling must be True or False"),
        ({"time_rings": 0}, "time_rings must be at least 1"),
        ({"step_seconds": float("nan")}, "step_seconds must be a number"),
        ({"render_mode": "rgb_array"}, "render_mode must be ansi or human"),
        ({"deal": DEAL, "players": 4}, "leave those out"),
        ({"deal": DEAL | {"moves": ["1.1>2.1"]}}, "without moves"),
        ({"deal": DEAL | {"hands": ["R/Y/T/P/K"] * 3}}, "won before the first move"),
        ({"deal": DEAL | {"cards": ["R/Y"]}}, "card 1 has 2 fingers"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        fringers_parallel_env(**options)


def test_bad_calls_are_explained():
    env, _ = started(players=4)
    with pytest.raises(ValueError, match="no agent 'player_0'"):
        env.step({"player_0": 1})
    with pytest.raises(TypeError, match="player_1's action must be a whole number"):
        env.step({"player_1": 1.5})
    with pytest.raises(ValueError, match="for 3 players, not 4"):
        env.reset(options={"deal": DEAL})
    with pytest.raises(IllegalMoveError):
        env.action_of(ToTimer(1, 1))
