"""Reading hands, cards and moves. Letter case and spaces never matter.

The messages of the `read_` functions leave out their subject ("has 4 fingers"), for the caller to
supply. The `parse_` functions are the library's, and supply it.
"""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import describe
from ringtable.core.parsing.text import word
from ringtable.core.wording import counted
from ringtable.fringers.cards import Card
from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.rings import COLOURS, FINGERS, GLITTER, Hand

_T = TypeVar("_T")
_MOVE = re.compile(r"(\d{1,3})\.(\d{1,3})>(?:(\d{1,3})\.(\d{1,3})|timer)", re.ASCII)
_CROSS = "X"


def parse_hand(text: str) -> Hand:
    """Five stacks, thumb first, from text like `RY/-/T/PP/K`."""
    return _parse("hand", read_hand, text)


def parse_card(text: str) -> Card:
    """A card, from text like `KRT/x/P/x/Y`."""
    return _parse("card", read_card, text)


def parse_move(text: str) -> Move:
    """A move, from text like `1.2>2.5` or `3.1>timer`."""
    return _parse("move", read_move, text)


def as_move(move: Move | str) -> Move:
    return move if isinstance(move, (Pass, ToTimer)) else parse_move(move)


def as_items(items: Iterable[_T] | str) -> Iterable[_T | str]:
    """The items, or the words of a text, between which may be spaces or commas."""
    return items.replace(",", " ").split() if isinstance(items, str) else items


def read_hand(text: str) -> Hand:
    return tuple(_parse_stack(finger, COLOURS + GLITTER) for finger in _split_fingers(text))


def read_card(text: str) -> Card:
    fingers = _split_fingers(text)
    return Card(
        tuple("" if finger == _CROSS else _parse_stack(finger, COLOURS) for finger in fingers),
        frozenset(number for number, finger in enumerate(fingers, 1) if finger == _CROSS),
    )


def read_move(text: str) -> Move:
    match = _MOVE.fullmatch(word(text))
    if match is None:
        raise MalformedError("is not written like 1.2>2.5 or 3.1>timer")
    numbers = [int(number) for number in match.groups() if number is not None]
    return Pass(*numbers) if match[3] else ToTimer(*numbers)


def _parse(noun: str, read: Callable[[str], _T], text: str) -> _T:
    if not isinstance(text, str):
        raise TypeError(f"{text!r} is neither a {noun} nor text in the notation")
    try:
        return read(text)
    except MalformedError as error:
        raise MalformedError(f"the {noun} {describe(text)} {error}") from None


def _split_fingers(text: str) -> list[str]:
    fingers = word(text).upper().split("/")
    if len(fingers) != len(FINGERS):
        raise MalformedError(f"has {counted(len(fingers), 'finger')}")
    return fingers


def _parse_stack(text: str, allowed: str) -> str:
    if text in ("-", ""):
        return ""
    for letter in text:
        if letter not in allowed:
            raise MalformedError(f"has {letter!r} where a ring ({' '.join(allowed)}) belongs")
    return text
