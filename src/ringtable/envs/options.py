"""Checks of what a caller hands to an environment. Each message names the option."""

from collections.abc import Mapping
from math import inf, isfinite
from numbers import Real
from operator import index
from random import Random
from typing import Any, TypeVar

import numpy as np

from ringtable.reading.typed import word

_T = TypeVar("_T")


def whole(name: str, value: Any, least: float = -inf, most: float = inf) -> int:
    try:
        found = None if isinstance(value, bool) else index(value)
    except TypeError:
        found = None
    if found is None or not least <= found <= most:
        raise ValueError(f"{name} must be a whole number{_span(least, most)}, not {value!r}")
    return found


def limit(name: str, value: object, most: float = inf) -> int | None:
    return None if value is None else whole(name, value, 1, most)


def number(name: str, value: object, least: float = 0, most: float = inf) -> float:
    if isinstance(value, Real) and isfinite(value) and least <= float(value) <= most:
        return float(value)
    raise ValueError(f"{name} must be a number{_span(least, most)}, not {value!r}")


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise ValueError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def choice(name: str, value: object, choices: Mapping[str, _T]) -> _T:
    """One of the choices, by its name or as itself."""
    for key, chosen in choices.items():
        if value is chosen or word(value) == key.lower():
            return chosen
    raise ValueError(f"{name} must be one of {', '.join(choices).lower()}, not {value!r}")


def rendering(mode: object) -> str | None:
    return None if mode is None else choice("render_mode", mode, {"ansi": "ansi", "human": "human"})


def reseeded(rng: Random, seed: object) -> Random:
    """Without a seed, the sequence goes on."""
    return rng if seed is None else Random(whole("seed", seed, 0))


def _span(least: float, most: float) -> str:
    return f" from {least}" * (least > -inf) + f" to {most}" * (most < inf)
