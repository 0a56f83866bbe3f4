from collections import Counter
from random import Random

import pytest

from benchmarks.env_players import random_action
from ringtable.carousel import Move
from ringtable.carousel.solver.search import Solver
from ringtable.envs import carousel_env

TAKE, PASS, TAKE_AND_CLAIM, PASS_AND_CLAIM = range(4)


def play(env, choose, seed=0):
    env.reset(seed=seed)
    total = Counter()
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        total[agent] += reward
        env.step(None if terminated or truncated else choose(seen))
    return [total[agent] for agent in env.possible_agents]


def best(env):
    return env.action_of(Solver(env.ride.setup).best_move(env.ride))


@pytest.mark.parametrize(
    "options", [{}, {"sportsmanship": False}, {"missed_claim": "automatic"}, {"rotations": 3}]
)
def test_masks_are_the_legal_moves(options):
    env, rng = carousel_env(**options), Random(0)

    def choose(seen):
        ride, moves = env.ride, (Move.TAKE, Move.PASS)
        plain = [move in ride.legal_moves() for move in moves]
        claims = [
            legal and Move.CLAIM in ride.apply(move).legal_moves()
            for move, legal in zip(moves, plain, strict=True)
        ]
        assert seen["action_mask"].tolist() == plain + claims
        assert sum(env.observe(agent)["action_mask"].any() for agent in env.agents) == 1
        return random_action(seen, rng)

    for seed in range(30):
        play(env, choose, seed)


@pytest.mark.parametrize("wizard", [None, "novice", "expert"])
def test_the_solvers_line_wins(wizard):
    env = carousel_env(players=(1, 3), wizard=wizard)
    assert play(env, lambda _: best(env)) == ([1] if wizard else [1, -1])


@pytest.mark.parametrize(("missed_claim", "prize"), [("half", 0.5), ("automatic", 1)])
def test_a_missed_claim(missed_claim, prize):
    env = carousel_env(players=(1, 3), missed_claim=missed_claim)
    assert play(env, lambda _: best(env) % 2) == [prize, -prize]


def test_a_takers_gold_pays_nothing_and_a_wrong_claim_costs():
    env = carousel_env(rings=4, players=(1, 3), wrong_claim_cost=0.25)
    assert play(env, lambda _: TAKE_AND_CLAIM) == [-0.25, -0.25]
    assert env.ride.winner == 4


@pytest.mark.parametrize(
    ("rings", "action", "held"), [(1, PASS, 1), (9, PASS_AND_CLAIM, 0), (9, 4, 1), (9, -1, 1)]
)
def test_what_an_illegal_action_becomes(rings, action, held):
    env = carousel_env(rings=rings, players=[1], sportsmanship=False)
    env.reset()
    env.step(action)
    assert (env.ride.rings_held[0], env.infos["player_1"]) == (held, {"action": "illegal"})


@pytest.mark.parametrize("limit", ["rotations", "max_cycles"])
def test_a_rotation_limit_terminates_and_max_cycles_truncates(limit):
    env = carousel_env(positions=2, allow_adjacent=True, **{limit: 3})
    env.reset(seed=0)
    for _ in range(6):
        env.step(PASS)
    assert env.last()[1:4] == (0, limit == "rotations", limit == "max_cycles")


def test_the_draw_gives_every_legal_seating():
    env, seatings = carousel_env(positions=4), set()
    for seed in range(40):
        env.reset(seed=seed)
        seatings.add(env.ride.setup.players)
    assert seatings == {(1, 3), (3, 1), (2, 4), (4, 2)}


def test_the_observation_is_laid_out_as_documented():
    env = carousel_env(rings=8, players=(4, 2), rotations=2)
    env.reset()
    features = env.observe("player_1")["observation"]
    assert features[:20].reshape(4, 5).argmax(axis=1).tolist() == [3, 3, 3, 4]
    assert features[20:30].argmax() + 1 == 7
    assert features[30:].tolist() == pytest.approx([7 / 8, 0.9, 0, 0, 0])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"positions": 13}, "positions must be at most 12"),
        ({"positions": 3}, "need allow_adjacent=True"),
        ({"players": 3}, "players must be at most 2"),
        ({"players": (1, 2)}, "adjacent"),
        ({"rings": "18"}, "rings must be a whole number"),
        ({"rings": 1, "players": [3]}, "over before any agent has a turn"),
        ({"wizard": "merlin"}, "wizard must be novice, steady or expert"),
        ({"wizard": "novice", "players": 1}, "second of two players"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        carousel_env(**options)
