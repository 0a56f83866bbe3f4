"""Reading hands, cards and moves. Letter case and spaces never matter.

Messages about a hand or card leave out their subject ("has 4 fingers"), for the caller to supply.
"""

import re

from ringtable.fringers.cards import Card
from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.rings import COLOURS, FINGERS, GLITTER, Hand
from ringtable.fringers.wording import counted
from ringtable.reading.errors import MalformedError
from ringtable.reading.typed import word

_MOVE = re.compile(r"(\d{1,3})\.(\d{1,3})>(?:(\d{1,3})\.(\d{1,3})|timer)", re.ASCII)
_CROSS = "X"


def parse_hand(text: str) -> Hand:
    return tuple(_parse_stack(finger, COLOURS + GLITTER) for finger in _split_fingers(text))


def parse_card(text: str) -> Card:
    fingers = _split_fingers(text)
    return Card(
        tuple("" if finger == _CROSS else _parse_stack(finger, COLOURS) for finger in fingers),
        frozenset(number for number, finger in enumerate(fingers, 1) if finger == _CROSS),
    )


def parse_move(text: str) -> Move:
    match = _MOVE.fullmatch(word(text))
    if match is None:
        raise MalformedError("is not written like 1.2>2.5 or 3.1>timer")
    numbers = [int(number) for number in match.groups() if number is not None]
    return Pass(*numbers) if match[3] else ToTimer(*numbers)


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
