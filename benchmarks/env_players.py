"""Baseline teams for the Fringers environment. Each is made anew for an episode."""

from collections.abc import Callable, Iterable
from itertools import count
from random import Random
from typing import TypeAlias

from ringtable.core.rl.base import Observation
from ringtable.fringers.bots import BotTeam, Skill
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.env.environment import FringersEnv
from ringtable.fringers.moves import Move
from ringtable.fringers.solver import solve

Policy: TypeAlias = Callable[[dict[str, Observation]], dict[str, int]]
Team: TypeAlias = Callable[[FringersEnv, Random], Policy]

SOLVER_NODES = 2_000


def random_action(observation: Observation, rng: Random) -> int:
    return int(rng.choice(observation["action_mask"].nonzero()[0].tolist()))


def random_team(env: FringersEnv, rng: Random) -> Policy:
    return lambda seen: {agent: random_action(seen[agent], rng) for agent in env.agents}


def solver_team(env: FringersEnv, rng: Random) -> Policy:
    """Every seat plays its next move of one plan, as soon as that waits for no other."""
    plan: Plan | None = None
    followed = 0

    def act(_: object) -> dict[str, int]:
        nonlocal plan, followed
        for move in env.moves[followed:]:
            plan = plan and plan.after(move)
        followed = len(env.moves)
        if not plan or plan.spoiled or not plan.ready:
            plan = Plan.of(env.position, solve(env.position, nodes=SOLVER_NODES).moves)
        return _actions(env, reversed(plan.ready) if plan else ())

    return act


def bots(skill: Skill, step_ms: int, env: FringersEnv, rng: Random) -> Policy:
    """The table's bots, at their own pace. A search costs them one step."""
    team, times = BotTeam(rng), count(0, step_ms)
    seats = dict.fromkeys(range(1, env.num_agents + 1), skill)

    def act(_: object) -> dict[str, int]:
        step = team.step(env.position, env.moves, None, next(times), seats, minds_hourglass=False)
        if step.search:
            team.learn(step.search())
        return _actions(env, (move for move in step.moves if not env.position.why_illegal(move)))

    return act


def _actions(env: FringersEnv, moves: Iterable[Move]) -> dict[str, int]:
    """Of a seat's moves, the last counts."""
    return {f"player_{move.giver}": env.action_of(move) for move in moves}
