"""What a released version has pickled still loads, and public names keep their modules."""

import pickle

from ringtable import carousel, envs, fringers
from tests.released.states import library_errors, library_values, started_environments
from tests.support.paths import SAMPLES


def unpickled(name):
    return pickle.loads((SAMPLES / "pickles-1" / f"{name}.pickle").read_bytes())


def test_values_load():
    assert unpickled("values") == library_values()


def test_errors_load():
    def described(errors):
        return [(type(error), str(error)) for error in errors]

    assert described(unpickled("errors")) == described(library_errors())


def test_environments_play_on_and_start_again():
    def played(env):
        env.step(dict.fromkeys(env.agents, 0) if env.metadata["name"] == "fringers_v0" else 0)
        first = env.state().tolist()
        env.reset()
        return first, env.state().tolist()

    assert [*map(played, unpickled("environments"))] == [*map(played, started_environments())]


def test_public_names_keep_their_modules():
    released = (SAMPLES / "modules-1.txt").read_text(encoding="utf-8").splitlines()
    present = {
        f"{package.__name__}.{name} {getattr(package, name).__module__}"
        for package in (carousel, envs, fringers)
        for name in package.__all__
    }
    assert set(released) - present == set()
