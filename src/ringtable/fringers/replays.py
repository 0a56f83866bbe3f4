"""Replay files: a deal document that also says who played, when, and how it ended."""

from enum import StrEnum
from typing import NamedTuple

from ringtable.fringers.documents import (
    REPLAY_FORMAT,
    REPLAY_VERSION,
    Game,
    read_documents,
    read_game,
    to_document,
    values_of,
    word,
)
from ringtable.fringers.jsontext import Members

_MOST_SECONDS = 10**9


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    STOPPED = "stopped"


class Replay(NamedTuple):
    """All but the game may be missing, as in a plain deal. Times count from the reveal."""

    game: Game
    names: tuple[str, ...] = ()
    """One for each seat."""
    times_ms: tuple[int, ...] = ()
    """One for each move."""
    length_ms: int | None = None
    outcome: Outcome | None = None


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


def read_replays(source: bytes | str) -> list[Replay]:
    """Takes whatever `read_games` takes, and so leaves out names or times that do not fit."""
    return read_documents(source, _read_replay)


def _read_replay(document: Members) -> Replay:
    game = read_game(document)

    def given(name: str) -> object:
        return next(iter(values_of(document, name)), None)

    return Replay(
        game,
        _names(given("names"), game.deal.players),
        _times(given("times"), len(game.moves)),
        _milliseconds(given("seconds")),
        next((outcome for outcome in Outcome if outcome == word(given("outcome"))), None),
    )


def _names(value: object, seats: int) -> tuple[str, ...]:
    if isinstance(value, list) and [type(name) for name in value] == [str] * seats:
        return tuple(value)
    return ()


def _times(value: object, moves: int) -> tuple[int, ...]:
    if not isinstance(value, list):
        return ()
    times = [ms for ms in map(_milliseconds, value) if ms is not None]
    return tuple(times) if len(times) == len(value) == moves and times == sorted(times) else ()


def _milliseconds(seconds: object) -> int | None:
    if isinstance(seconds, int | float) and 0 <= seconds < _MOST_SECONDS:
        return round(seconds * 1000)
    return None
