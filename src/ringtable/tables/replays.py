"""Replay files, for the games that have them."""

import json
from collections.abc import Callable, Sequence

from ringtable.tables.base import RefusalError
from ringtable.tables.events import RENAMED_BY_HOST_MARK, RenamedByHost, decode_entry
from ringtable.tables.fringers.replay import replay_document
from ringtable.tables.games import GameName
from ringtable.tables.history import History, ReplayRefusal, history_of

_WRITERS: dict[GameName, Callable[[History], dict[str, object]]] = {"fringers": replay_document}


def write_replay(log: Sequence[bytes], number: int) -> bytes:
    """A game of a stored log as JSON, with one key on each line. Raises RefusalError."""
    if not log:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, "no table has that code")
    try:
        history = history_of(map(decode_entry, log), number, _names_from_host(log))
    except RefusalError:
        raise
    except Exception as error:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, "this table's log is damaged") from error
    if history.game not in _WRITERS:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, f"{history.game} has no replays")
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in _WRITERS[history.game](history).items()
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _names_from_host(log: Sequence[bytes]) -> dict[int, str]:
    events = (decode_entry(entry).event for entry in log if RENAMED_BY_HOST_MARK in entry)
    return {event.member: event.name for event in events if isinstance(event, RenamedByHost)}
