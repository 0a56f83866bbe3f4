"""Slow results that never change, which the build works out for the server and the browser."""

import pickle
from collections.abc import Callable
from functools import cache, wraps
from typing import TypeVar, cast

T = TypeVar("T")

_functions: dict[str, Callable[[], object]] = {}
_given: dict[str, bytes] = {}


def precomputed(function: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`. The build finds it by name, and has only the standard library."""
    name = f"{function.__module__}.{function.__qualname__}"
    _functions[name] = function

    @cache
    @wraps(function)
    def result() -> T:
        return cast(T, pickle.loads(_given[name])) if name in _given else function()

    return result


def dump_results() -> bytes:
    """Of all such functions that have been imported."""
    return pickle.dumps({name: pickle.dumps(run()) for name, run in _functions.items()})


def load_results(dumped: bytes) -> None:
    _given.update(pickle.loads(dumped))
