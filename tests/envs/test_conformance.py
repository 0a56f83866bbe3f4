"""PettingZoo's own tests, with its warnings as errors."""

import pickle
import subprocess
import sys
from functools import partial

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

from ringtable.envs import carousel_env, fringers_parallel_env

pytestmark = pytest.mark.filterwarnings("error")

FRINGERS = [
    {},
    {"players": 4, "level": "medium", "colour": "yellow", "hidden_cards": True, "depth": 1},
    {"players": 10, "level": "difficult", "colour": "red", "bling": True, "max_cycles": 20},
    {"hourglass": "manual", "bling": True, "step_seconds": 2.5, "time_rings": 20},
    {"hourglass": "off", "max_cycles": 30, "move_cost": 0.01, "progress_reward": 0.1},
]
CAROUSEL = [
    {},
    {"players": 1, "positions": 4, "rings": 19},
    {"players": (3, 1), "sportsmanship": False},
    {"positions": 2, "rings": 5, "allow_adjacent": True, "max_cycles": 2},
    {"positions": 12, "rings": 100, "rotations": 3, "missed_claim": "automatic"},
    {"rings": 1, "missed_claim": "lost"},
    {"wizard": "expert", "wrong_claim_cost": 0.25},
]


@pytest.mark.parametrize("options", FRINGERS, ids=str)
def test_fringers_passes_all_four(options):
    parallel = partial(fringers_parallel_env, **options)
    in_turns = partial(pettingzoo.make, "aec", "ringtable/fringers-v0", **options)
    parallel_api_test(parallel(), num_cycles=100)
    parallel_seed_test(parallel, num_cycles=20)
    api_test(in_turns(), num_cycles=100)
    seed_test(in_turns, num_cycles=20)


@pytest.mark.parametrize("options", CAROUSEL, ids=str)
def test_the_ring_game_passes_all_four(options):
    in_turns = partial(carousel_env, **options)
    api_test(in_turns())
    seed_test(in_turns)
    parallel_api_test(turn_based_aec_to_parallel(in_turns()))
    parallel_seed_test(lambda: turn_based_aec_to_parallel(in_turns()))


@pytest.mark.parametrize(("kind", "name"), [("parallel", "fringers"), ("aec", "carousel")])
def test_a_registered_environment_has_a_state_and_can_be_pickled(kind, name):
    env = pettingzoo.make(kind, f"ringtable/{name}-v0", max_cycles=7)
    assert env.max_cycles == 7
    env.reset(seed=np.int64(1))
    copy = pickle.loads(pickle.dumps(env))
    env.reset()
    copy.reset()
    assert env.state_space.contains(env.state())
    assert np.array_equal(env.state(), copy.state())


@pytest.mark.parametrize("make", [fringers_parallel_env, carousel_env])
def test_rendering_and_use_before_reset(make, capsys):
    for call in (make().state, make(render_mode="ansi").render, partial(make().step, {})):
        with pytest.raises(RuntimeError, match=r"call reset\(\)"):
            call()
    ansi, human = make(render_mode="ansi"), make(render_mode="human")
    ansi.reset(seed=1)
    human.reset(seed=1)
    assert capsys.readouterr().out == ansi.render() + "\n\n"
    with pytest.warns(UserWarning, match="needs render_mode"):
        make().render()


def test_a_missing_extra_is_named():
    code = "import sys; sys.modules['pettingzoo'] = None; import ringtable.envs"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "needs the extra rl" in result.stderr.splitlines()[-1]
