"""Removing logs from a database of any format, in steps that a running server hardly notices."""

import time
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection, OperationalError

from ringtable.store.interface import IdleLog
from ringtable.store.sqlite.errors import FAULTS, ignore_damage
from ringtable.store.sqlite.folder import transaction
from ringtable.store.sqlite.idle import USED_AT
from ringtable.store.sqlite.logs import REMOVED, LogReader
from ringtable.store.sqlite.reserve import with_reserve

_LOGS_A_STEP = 25
_ENTRIES_A_STEP = 500
_PAUSE_SECONDS = 0.01
"""A server that met the lock sleeps between its tries, and must find it free when it wakes."""


class Pruner:
    """A log ends in one step, by losing its code. Its entries go in later ones.

    What a run that was cut short has left of them, the next one deletes.
    """

    def __init__(self, folder: Path, database: Connection, *, is_served: bool) -> None:
        self._folder = folder
        self._database = database
        self._reader = LogReader(database)
        self._is_served = is_served

    def remove(self, logs: Collection[IdleLog]) -> set[str]:
        removed: set[str] = set()
        waiting = deque(logs)
        self._delete_entries()
        while some := [waiting.popleft() for _ in range(min(_LOGS_A_STEP, len(waiting)))]:
            removed |= with_reserve(self._folder, self._end_step, some)
            self._delete_entries()
        if removed and not self._is_served:
            # If the disk has no room for this, new games still fill the space that was cleared.
            with suppress(*FAULTS):
                self._database.execute("VACUUM")
        return removed

    def _end_step(self, logs: Collection[IdleLog]) -> set[str]:
        self._make_way()
        with ignore_damage(), transaction(self._database):
            return {log.code for log in logs if self._end(log)}
        # One by one, so that only the damaged logs stay.
        return {code for log in logs if len(logs) > 1 for code in self._end_step([log])}

    def _end(self, log: IdleLog) -> bool:
        execute = self._database.execute
        used = execute(f"SELECT {USED_AT} FROM tables WHERE code = ?", (log.code,)).fetchall()
        query = "SELECT 1 FROM leases WHERE code = ?"
        if used != [(log.used_at,)] or (self._is_served and execute(query, (log.code,)).fetchall()):
            return False
        for code in log.code, *self._reader.parts_of(log.code):
            execute("UPDATE tables SET code = ? || id WHERE code = ?", (REMOVED, code))
            if self._reader.has_checks:
                execute("DELETE FROM codes WHERE code = ?", (code,))
        return True

    def _delete_entries(self) -> None:
        ended: list[int] = []
        with ignore_damage():
            query = "SELECT id FROM tables WHERE code = ?1 || id AND code > ?1"
            ended = [table_id for (table_id,) in self._database.execute(query, (REMOVED,))]
        while ended:
            ended = with_reserve(self._folder, self._delete_step, ended)

    def _delete_step(self, ended: list[int]) -> list[int]:
        """Returns those that are still to do."""
        self._make_way()
        left, room = [*ended], _ENTRIES_A_STEP
        with ignore_damage(), transaction(self._database):
            while left and room:
                # Another run may have finished it, and a new log have been given its id.
                is_ended = "= (SELECT id FROM tables WHERE id = ?1 AND code = ?2 || id)"
                room -= self._database.execute(
                    f"DELETE FROM entries WHERE table_id {is_ended} AND seq IN "
                    "(SELECT seq FROM entries WHERE table_id = ?1 LIMIT ?3)",
                    (left[-1], REMOVED, room),
                ).rowcount
                if room:
                    query = f"DELETE FROM tables WHERE id {is_ended}"
                    self._database.execute(query, (left[-1], REMOVED))
                    left.pop()
            return left
        damaged = left[-1:] or ended[:1]
        return [table_id for table_id in ended if table_id not in damaged]

    def _make_way(self) -> None:
        # The next step then writes over the journal, and a full disk need not hold a longer one.
        with suppress(OperationalError):
            self._database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        if self._is_served:
            time.sleep(_PAUSE_SECONDS)
