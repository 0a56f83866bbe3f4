"""Deal documents: a deal and its moves as JSON, read forgivingly and written plainly."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from ringtable.fringers.cards import Level
from ringtable.fringers.deals import Deal
from ringtable.fringers.errors import MalformedError
from ringtable.fringers.jsontext import Members, read_records
from ringtable.fringers.moves import Move
from ringtable.fringers.notation import normalise, parse_card, parse_hand, parse_move
from ringtable.fringers.rings import format_hand
from ringtable.fringers.round import Round

_T = TypeVar("_T")
_QUOTED_LENGTH = 30

REPLAY_FORMAT = "ringtable-replay"
REPLAY_VERSION = 1


class NewerFormatError(MalformedError):
    """A replay that a later Ringtable wrote."""


class Game(NamedTuple):
    """A deal, and moves that name only seats and fingers that exist. They may be illegal."""

    deal: Deal
    moves: tuple[Move, ...] = ()


def to_document(deal: Deal, moves: Iterable[Move] = ()) -> dict[str, object]:
    """The deal as a JSON object, with `moves` if there are any."""
    document: dict[str, object] = {
        "level": str(deal.level),
        "hands": [format_hand(hand) for hand in deal.hands],
        "cards": [str(card) for card in deal.cards],
    }
    if written := [str(move) for move in moves]:
        document["moves"] = written
    return document


def read_games(source: bytes | str) -> list[Game]:
    """Read one deal, an array of deals, or deals one after another: all of them, or none."""
    return read_documents(source, read_game)


def read_documents(source: bytes | str, read: Callable[[Members], _T]) -> list[_T]:
    """Each object as `read` makes it out. An error is given the number of its deal."""
    results: list[_T] = []
    documents = read_records(source)
    try:
        for document in documents:
            if not isinstance(document, Members):
                expected = 'expected an object with "level", "hands" and "cards"'
                raise MalformedError(f"{expected}, not {_describe(document)}")
            results.append(read(document))
    except MalformedError as error:
        raise type(error)(f"deal {len(results) + 1}: {error}") from error
    if not results:
        raise MalformedError("the input holds no deal")
    return results


def values_of(document: Members, name: str) -> list[object]:
    """What is given under a key, however it is spaced or capitalised."""
    return [value for key, value in document.pairs if word(key) == name and value is not None]


def word(value: object) -> str:
    """Text without its spaces and capitals; nothing for any other value."""
    return normalise(value).lower() if isinstance(value, str) else ""


def read_game(document: Members) -> Game:
    # In anything but a replay, "version" is one more key to ignore.
    if REPLAY_FORMAT in map(word, values_of(document, "format")):
        _field(document, "version", _read_version)
    deal = Deal(
        _field(document, "level", _read_level),
        _field(document, "hands", partial(_read_list, "hand", parse_hand)),
        _field(document, "cards", partial(_read_list, "card", parse_card)),
    )
    moves: tuple[Move, ...] = _field(
        document, "moves", partial(_read_list, "move", parse_move), default=()
    )
    start = Round.start(deal)
    for number, move in enumerate(moves, 1):
        try:
            start.check_exists(move)
        except MalformedError as error:
            raise MalformedError(f"move {number} is {move}, but {error}") from error
    return Game(deal, moves)


def _field(
    document: Members, name: str, read: Callable[[object], _T], default: _T | None = None
) -> _T:
    readings = set(map(read, values_of(document, name)))
    if len(readings) > 1:
        raise MalformedError(f'"{name}" is given more than once, with different values')
    if readings:
        return readings.pop()
    if default is None:
        raise MalformedError(f'"{name}" is missing')
    return default


def _read_version(value: object) -> int:
    written = word(str(value) if isinstance(value, int | float) else value).removesuffix(".0")
    if not re.fullmatch(r"[1-9][0-9]{0,8}", written):
        raise MalformedError('"version" must be a whole number from 1')
    if int(written) > REPLAY_VERSION:
        raise NewerFormatError(
            f"the replay has format version {written}, and this Ringtable reads up to "
            f"{REPLAY_VERSION}; update Ringtable"
        )
    return int(written)


def _read_level(value: object) -> Level:
    try:
        return Level(word(value))
    except ValueError:
        raise MalformedError(
            f'"level" must be easy, medium or difficult, not {_describe(value)}'
        ) from None


def _read_list(noun: str, parse: Callable[[str], _T], value: object) -> tuple[_T, ...]:
    if not isinstance(value, list):
        raise MalformedError(f'"{noun}s" must be a list in [ ], not {_describe(value)}')
    items = []
    for number, text in enumerate(value, 1):
        if not isinstance(text, str):
            raise MalformedError(f"{noun} {number} must be text in quotes, not {_describe(text)}")
        try:
            items.append(parse(text))
        except MalformedError as error:
            raise MalformedError(f"{noun} {number} {error}: {_describe(text)}") from error
    return tuple(items)


def _describe(value: object) -> str:
    """Name a JSON value briefly, and with nothing in it that a terminal would act on."""
    match value:
        case str():
            return repr(value[:_QUOTED_LENGTH]) + "..." * (len(value) > _QUOTED_LENGTH)
        case Members():
            return "an object"
        case list():
            return "a list"
        case bool():
            return str(value).lower()
        case None:
            return "null"
        case _:
            return "a number"
