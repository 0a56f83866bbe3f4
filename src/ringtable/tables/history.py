"""One game of a table, moment by moment, from the table's log."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from ringtable.tables.base import RefusalError
from ringtable.tables.driver import Play
from ringtable.tables.events import Entry
from ringtable.tables.games import GameName
from ringtable.tables.table import Table


class ReplayRefusal(StrEnum):
    NO_SUCH_GAME = "no-such-game"
    STILL_RUNNING = "still-running"
    NEWER_FORMAT = "newer-format"


class Moment(NamedTuple):
    at: int
    """On the game's clock, which stops in a pause."""
    play: Play


class History(NamedTuple):
    """The game after each entry, from its start until it was over or was stopped."""

    game: GameName
    names: tuple[str, ...]
    moments: tuple[Moment, ...]


def history_of(entries: Iterable[Entry], number: int, new_names: Mapping[int, str]) -> History:
    """Games count from 1. One that is still running is refused, because it may hold secrets."""
    log = iter(entries)
    tables = accumulate(log, Table.fold, initial=Table.replay([next(log)]))
    table = next((t for t in tables if t.room.games_started == number), None)
    if table is None or table.shown_play is None:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, f"this table has had no game {number}")
    game = table.room.game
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
    return History(game, names, tuple(moments))
