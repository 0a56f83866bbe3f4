"""A finished game of a table's log, as a replay file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ringtable.core.refusals import RefusalError, ReplayRefusal
from ringtable.plugins.game_set import GameSet
from ringtable.tables.driver import History, Moment
from ringtable.tables.events import RENAMED_BY_HOST_MARK, RenamedByHost
from ringtable.tables.table import Table


def write_replay(games: GameSet, log: Sequence[bytes], number: int) -> bytes:
    """As JSON, with one key on each line. Games count from 1. Raises RefusalError."""
    if not log:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, "no table has that code")
    try:
        entries = map(games.decode_entry, log)
        opened = Table.from_log([next(entries)], games.drivers)
        tables = accumulate(entries, Table.fold, initial=opened)
        history = _history(tables, number, _names_from_host(games, log))
    except RefusalError:
        raise
    except Exception as error:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, "this table's log is damaged") from error
    driver = opened.room.driver
    if (document := driver.replay_document(history)) is None:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, f"{driver.name} has no replays")
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in document.items()
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _history(tables: Iterator[Table], number: int, new_names: Mapping[int, str]) -> History:
    """A game that is still running is refused, because it may hold secrets."""
    table = next((t for t in tables if t.room.games_started == number), None)
    if table is None or table.shown_play is None:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, f"this table has had no game {number}")
    names = tuple(new_names.get(player.id, player.name) for player in table.room.lineup)
    moments = [Moment(0, table.shown_play)]
    while not moments[-1].play.is_over:
        if (after := next(tables, None)) is None:
            raise RefusalError(ReplayRefusal.STILL_RUNNING, f"game {number} has not ended yet")
        play = after.shown_play if after.room.games_started == number else None
        moments.append(Moment(table.play_time(after.at), play or moments[-1].play))
        if play is None:
            break
        table = after
    return History(names, tuple(moments))


def _names_from_host(games: GameSet, log: Sequence[bytes]) -> dict[int, str]:
    events = (games.decode_entry(entry).event for entry in log if RENAMED_BY_HOST_MARK in entry)
    return {event.member: event.name for event in events if isinstance(event, RenamedByHost)}
