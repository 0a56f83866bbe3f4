"""Checks of the options that only environments have. Each error names the option."""

from math import inf, isfinite
from numbers import Real
from random import Random

import numpy as np

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.arguments import one_of, whole

RENDER_MODES = ["ansi", "human"]


def limit(name: str, value: object, most: int | None = None) -> int | None:
    return None if value is None else whole(name, value, 1, most)


def number(name: str, value: object, least: float = 0, most: float = inf) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not (isfinite(value) and least <= float(value) <= most):
        span = f"from {least}" + f" to {most}" * (most < inf)
        raise MalformedError(f"{name} must be a number {span}, not {value}")
    return float(value)


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def rendering(mode: object) -> str | None:
    return None if mode is None else one_of("render_mode", mode, RENDER_MODES)


def reseeded(rng: Random, seed: object) -> Random:
    """Without a seed, the sequence goes on."""
    return rng if seed is None else Random(whole("seed", seed, 0))
