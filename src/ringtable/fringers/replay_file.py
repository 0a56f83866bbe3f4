"""Replay files: a deal document that also says who played, when, and how it ended."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields, describe
from ringtable.core.parsing.text import decimal_number, word
from ringtable.fringers.documents import (
    REPLAY_FORMAT,
    REPLAY_VERSION,
    Game,
    read_documents,
    read_game,
    to_document,
)

_T = TypeVar("_T")
_MOST_SECONDS = 10**9

OptionalKey: TypeAlias = Literal["names", "times", "seconds", "outcome"]


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"


class IgnoredField(NamedTuple):
    """An optional key whose value in the file is unusable."""

    key: OptionalKey
    cause: str


class Replay(NamedTuple):
    """All but the game may be missing, as in a plain deal. Times count from the reveal."""

    game: Game
    names: tuple[str, ...] = ()
    """One for each seat."""
    times_ms: tuple[int, ...] = ()
    """One for each move."""
    length_ms: int | None = None
    outcome: Outcome | None = None
    ignored: tuple[IgnoredField, ...] = ()


def to_replay_document(replay: Replay) -> dict[str, object]:
    return {
        "format": REPLAY_FORMAT,
        "version": REPLAY_VERSION,
        "game": "fringers",
        **to_document(replay.game.deal),
        "moves": [str(move) for move in replay.game.moves],
        "names": list(replay.names),
        "times": [ms / 1000 for ms in replay.times_ms],
        "seconds": None if replay.length_ms is None else replay.length_ms / 1000,
        "outcome": replay.outcome,
    }


def read_replays(source: bytes | str) -> Iterator[Replay]:
    """Accepts all that `read_games` does: bad optional keys are noted in `ignored`, not refused."""
    return read_documents(source, _read_replay)


def _read_replay(document: Fields) -> Replay:
    game = read_game(document)
    ignored: list[IgnoredField] = []

    def optional(key: OptionalKey, read: Callable[[object], _T]) -> _T | None:
        try:
            return document.optional(key, read)
        except MalformedError as error:
            ignored.append(IgnoredField(key, str(error)))
            return None

    return Replay(
        game,
        optional("names", partial(_names, game.deal.players)) or (),
        optional("times", partial(_times, len(game.moves))) or (),
        optional("seconds", partial(_milliseconds, '"seconds"')),
        optional("outcome", _outcome),
        tuple(ignored),
    )


def _list_of(length: int, key: OptionalKey, each: str, value: object) -> list[object]:
    """An empty list is how a replay without names or times is written."""
    if not isinstance(value, list) or len(value) not in (0, length):
        raise MalformedError(f'"{key}" must be a list of {length}, one for each {each}')
    return value


def _names(seats: int, value: object) -> tuple[str, ...]:
    names = []
    for number, name in enumerate(_list_of(seats, "names", "seat", value), 1):
        if not isinstance(name, str):
            raise MalformedError(f"name {number} must be text in quotes, not {describe(name)}")
        names.append(name)
    return tuple(names)


def _times(moves: int, value: object) -> tuple[int, ...]:
    times: list[int] = []
    for number, seconds in enumerate(_list_of(moves, "times", "move", value), 1):
        times.append(_milliseconds(f"time {number}", seconds))
        if number > 1 and times[-1] < times[-2]:
            raise MalformedError(f"time {number} is before time {number - 1}")
    return tuple(times)


def _milliseconds(place: str, value: object) -> int:
    if (seconds := decimal_number(value)) is None or seconds >= _MOST_SECONDS:
        raise MalformedError(f"{place} must be seconds from 0, written like 1.5")
    return round(seconds * 1000)


def _outcome(value: object) -> Outcome:
    try:
        return Outcome(word(value))
    except ValueError:
        raise MalformedError(
            f'"outcome" must be won, lost or stopped, not {describe(value)}'
        ) from None
