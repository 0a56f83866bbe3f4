"""Checks of what a program hands to the library. Each error names the argument."""

from collections.abc import Iterable
from operator import index
from typing import Any, TypeVar

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.text import word

_Word = TypeVar("_Word", bound=str)


def one_of(name: str, value: object, choices: Iterable[_Word]) -> _Word:
    """The choice that the value spells, in any letter case."""
    by_word = {choice.lower(): choice for choice in choices}
    if (chosen := by_word.get(word(value))) is None:
        *others, last = by_word.values()
        raise MalformedError(f"{name} must be {', '.join(others)} or {last}, not {value!r}")
    return chosen


def whole(name: str, value: Any, least: int | None = None, most: int | None = None) -> int:
    """Takes NumPy's integers too."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if least is not None and value < least:
        raise MalformedError(f"{name} must be at least {least}, not {value}")
    if most is not None and value > most:
        raise MalformedError(f"{name} must be at most {most}, not {value}")
    return index(value)


def check_type(name: str, value: object, *types: type) -> None:
    if not isinstance(value, types):
        wanted = " or a ".join(kind.__name__ for kind in types)
        raise TypeError(f"{name} must be a {wanted}, not {type(value).__name__}")


def check_bots(bots: Any, noun: str, places: Iterable[int]) -> None:
    """`bots` must map some of the `places` to functions."""
    if not hasattr(bots, "items"):
        raise TypeError(f"bots must map {noun}s to functions, like {{1: my_bot}}")
    places = list(places)
    for place, bot in bots.items():
        if place not in places:
            raise MalformedError(f"a bot's {noun} must be one of {places}, not {place!r}")
        if not callable(bot):
            raise TypeError(f"the bot for {noun} {place} must be a function, not {bot!r}")
