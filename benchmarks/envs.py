"""The PettingZoo environments: steps a second beside tic-tac-toe, and the baselines."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time
from typing import Any

import pettingzoo

from benchmarks.env_players import Team, bots, random_action, random_team, solver_team
from benchmarks.report import print_table
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import STARTER_KITS
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.wizards import WIZARDS, Wizard, wizard_move
from ringtable.envs import carousel_env, fringers_parallel_env
from ringtable.fringers.bots import Skill

SPELLS = 5
SPELL_SECONDS = 0.4
ROUNDS = 20
RIDES_PER_KIT = 50
STEP_MS = 500
SETTINGS: dict[str, dict[str, Any]] = {
    "3, Easy green": {},
    "4, Medium yellow": {"players": 4, "level": "medium", "colour": "yellow"},
    "5, Difficult red, Bling-Bling": {
        "players": 5,
        "level": "difficult",
        "colour": "red",
        "bling": True,
    },
}


def turn_based_episode(env: Any, rng: Random) -> int:
    """The steps of one random episode. An agent's last step, which is no move, does not count."""
    env.reset(seed=rng.getrandbits(32))
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        done = terminated or truncated
        env.step(None if done else random_action(observation, rng))
        steps += not done
    return steps


def team_episode(env: Any, rng: Random, team: Team = random_team) -> int:
    observations, _ = env.reset(seed=rng.getrandbits(32))
    act, steps = team(env, Random(rng.random())), 0
    while env.agents:
        observations, *_ = env.step(act(observations))
        steps += 1
    return steps


def rate(episode: Callable[[Random], int], rng: Random) -> float:
    start, steps = process_time(), 0
    while (spent := process_time() - start) < SPELL_SECONDS:
        steps += episode(rng)
    return steps / spent


def speeds() -> Iterator[list[str]]:
    tic_tac_toe = pettingzoo.make("aec", "classic/tictactoe-v3")
    cases = [
        ("PettingZoo's tic-tac-toe", 1, partial(turn_based_episode, tic_tac_toe)),
        ("… without its wrappers", 1, partial(turn_based_episode, tic_tac_toe.unwrapped)),
        ("The Ring Game", 1, partial(turn_based_episode, carousel_env())),
        *(
            (f"Fringers, {n} players", n, partial(team_episode, fringers_parallel_env(players=n)))
            for n in (3, 10)
        ),
    ]
    # The cases take turns, so that a busy moment slows them all alike.
    spells = [[rate(case[2], Random(spell)) for case in cases] for spell in range(SPELLS)]
    rates = [median(column) for column in zip(*spells, strict=True)]
    for (name, agents, _), steps in zip(cases, rates, strict=True):
        actions = steps * agents
        yield [name, f"{steps:,.0f}", f"{actions:,.0f}", f"{actions / rates[0]:.2f}"]


def team_result(team: Team, options: dict[str, Any]) -> str:
    env = fringers_parallel_env(step_seconds=STEP_MS / 1000, **options)
    wins = []
    for seed in range(ROUNDS):
        steps = team_episode(env, Random(seed), team)
        if env.position.won:
            wins.append((len(env.moves), steps))
    means = "".join(f"; {mean(column):.0f}" for column in zip(*wins, strict=True))
    return f"{len(wins)}{means}"


def fringers_baselines() -> Iterator[list[str]]:
    crews = {f"{skill.title()} bots": partial(bots, skill, STEP_MS) for skill in Skill}
    teams: dict[str, Team] = {"Random": random_team, **crews, "Solver": solver_team}
    for name, team in teams.items():
        yield [name, *(team_result(team, options) for options in SETTINGS.values())]


def mean_reward(choose: Callable[[Ride], Move] | None, wizard: str | None) -> str:
    """Over the starter kits. Without `choose`, the agent picks among its legal actions."""
    rng, rewards = Random(0), []
    for positions, rings in STARTER_KITS:
        env = carousel_env(
            positions=positions, rings=rings, players=2 if wizard else 1, wizard=wizard
        )
        for seed in range(RIDES_PER_KIT):
            env.reset(seed=seed)
            while not env.ride.is_over:
                guess = random_action(env.observe("player_1"), rng)
                env.step(env.action_of(choose(env.ride)) if choose else guess)
            rewards.append(env.rewards["player_1"])
    return f"{mean(rewards):+.2f}"


def carousel_baselines() -> Iterator[list[str]]:
    players: dict[str, Callable[[Ride], Move] | None] = {
        "Random": None,
        **{wizard.name.title(): partial(wizard_move, wizard) for wizard in Wizard},
        "Solver": lambda ride: Solver(ride.setup).best_move(ride),
    }
    for name, choose in players.items():
        yield [name, *(mean_reward(choose, wizard) for wizard in (None, *WIZARDS))]


def main() -> None:
    header = ("Environment", "Steps a second", "Actions a second", "Over tic-tac-toe")
    print_table("Speed", header, speeds())
    print_table("Fringers", (f"Won of {ROUNDS}; moves; steps", *SETTINGS), fringers_baselines())
    rivals = (f"Against {wizard.name.title()}" for wizard in Wizard)
    print_table("The Ring Game", ("Mean reward", "Alone", *rivals), carousel_baselines())


if __name__ == "__main__":
    main()
