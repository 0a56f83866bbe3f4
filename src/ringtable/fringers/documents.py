"""Reading and writing deal documents: a deal and its moves as JSON."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields, describe, read_version
from ringtable.core.parsing.json_files import read_records
from ringtable.core.parsing.text import word
from ringtable.fringers.cards import Level
from ringtable.fringers.deals import Deal, deal_document
from ringtable.fringers.moves import Move
from ringtable.fringers.notation import as_items, as_move, read_card, read_hand, read_move
from ringtable.fringers.round import Round

_T = TypeVar("_T")

REPLAY_FORMAT = "ringtable-replay"
REPLAY_VERSION = 1


class NewerFormatError(MalformedError):
    """A replay that a later Ringtable wrote."""


class Game(NamedTuple):
    """A deal, and moves that name only seats and fingers that exist. They may be illegal."""

    deal: Deal
    moves: tuple[Move, ...] = ()

    def __str__(self) -> str:
        return json.dumps(to_document(self.deal, self.moves))


def to_document(deal: Deal, moves: Iterable[Move | str] | str = ()) -> dict[str, object]:
    """The deal as a JSON object, with `moves` if there are any."""
    document = deal_document(deal)
    if texts := [str(as_move(move)) for move in as_items(moves)]:
        document["moves"] = texts
    return document


def read_games(source: bytes | str) -> list[Game]:
    """Read one deal, an array of deals, or deals one after another: all of them, or none."""
    return list(read_documents(source, read_game))


def read_documents(source: bytes | str, read: Callable[[Fields], _T]) -> Iterator[_T]:
    """Apply `read` to each JSON object. An error gets its deal's number in front."""
    done = 0
    documents = read_records(source)
    try:
        for document in documents:
            if not isinstance(document, Fields):
                expected = 'expected an object with "level", "hands" and "cards"'
                raise MalformedError(f"{expected}, not {describe(document)}")
            yield read(document)
            done += 1
    except MalformedError as error:
        raise type(error)(f"deal {done + 1}: {error}") from error
    if not done:
        raise MalformedError("the input holds no deal")


def read_game(document: Fields) -> Game:
    # In anything but a replay, "version" is one more key to ignore.
    if REPLAY_FORMAT in map(word, document.values("format")):
        _check_version(document.required("version", read_version))
    deal = Deal(
        document.required("level", _read_level),
        document.required("hands", partial(_read_list, "hand", read_hand)),
        document.required("cards", partial(_read_list, "card", read_card)),
    )
    moves = document.optional("moves", partial(_read_list, "move", read_move)) or ()
    start = Round.start(deal)
    for number, move in enumerate(moves, 1):
        try:
            start.check_exists(move)
        except MalformedError as error:
            raise MalformedError(f"move {number} is {move}, but {error}") from error
    return Game(deal, moves)


def _check_version(version: int) -> None:
    if version > REPLAY_VERSION:
        raise NewerFormatError(
            f"the replay has format version {version}, and this Ringtable reads up to "
            f"{REPLAY_VERSION}; update Ringtable"
        )


def _read_level(value: object) -> Level:
    try:
        return Level(word(value))
    except ValueError:
        raise MalformedError(
            f'"level" must be easy, medium or difficult, not {describe(value)}'
        ) from None


def _read_list(noun: str, parse: Callable[[str], _T], value: object) -> tuple[_T, ...]:
    if not isinstance(value, list):
        raise MalformedError(f'"{noun}s" must be a list in [ ], not {describe(value)}')
    items = []
    for number, text in enumerate(value, 1):
        if not isinstance(text, str):
            raise MalformedError(f"{noun} {number} must be text in quotes, not {describe(text)}")
        try:
            items.append(parse(text))
        except MalformedError as error:
            raise MalformedError(f"{noun} {number} {error}: {describe(text)}") from error
    return tuple(items)
