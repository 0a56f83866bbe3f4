"""The server's writes, on its one writing connection. Every call blocks."""

import sqlite3
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path

from msgspec import Struct

from ringtable.store.checksums import checksum
from ringtable.store.interface import CodeTakenError, ConflictError, NotStoredError, StoreError
from ringtable.store.sqlite.errors import FAULTS, explain, ignore_damage, is_damage
from ringtable.store.sqlite.folder import transaction
from ringtable.store.sqlite.logs import Head
from ringtable.store.sqlite.schema import newest_format

_VALUES_A_ROW = 4
_MOST_VALUES = 200 * _VALUES_A_ROW
_PROBE_BYTES = 64 * 1024
"""More than a move needs, so that the last free page of a full disk does not pass for room."""
_ID = """coalesce(
    (SELECT id FROM tables WHERE code = ?1), (SELECT table_id FROM codes WHERE code = ?1)
)"""
_LAST_ID = """max(
    coalesce((SELECT max(id) FROM tables), 0), coalesce((SELECT max(table_id) FROM entries), 0)
)"""
"""Of both, so that a new log never gets the entries of one whose record is lost."""
_BEFORE_THE_COMMIT = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_BUSY", "SQLITE_READONLY")
"""After these errors the journal holds no whole commit that a restart could find."""

# So that one statement checks, stores and counts the entries of many logs: after each statement
# this thread waits its turn for the GIL. An entry out of turn finds no id, which is NOT NULL.
_APPENDING = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW appended (code, seq, entry, checksum, stored_at) AS SELECT 0, 0, 0, 0, 0;
    CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appended BEGIN
        INSERT INTO entries (table_id, seq, stored_at, entry, checksum) VALUES (
            (SELECT id FROM tables WHERE code = new.code AND new.seq - 1 = coalesce(
                length, (SELECT max(seq) FROM entries WHERE table_id = id), 0
            )),
            new.seq, new.stored_at, new.entry, new.checksum
        );
        UPDATE tables SET length = length + 1 WHERE code = new.code;
    END;
"""


class Write(Struct):
    code: str
    first_seq: int
    entries: Sequence[bytes]
    is_new: bool = False


class Writer:
    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder = folder
        self.database = database
        self.has_failed = False
        """The last write failed for a cause that would fail any other too."""
        self.journal_has_traces = False
        database.executescript(_APPENDING)
        self.clear_leases()

    def commit(self, writes: Sequence[Write]) -> Sequence[StoreError | None]:
        """All in one commit if that can be. Returns how each has fared."""
        try:
            self._insert(writes)
        except FAULTS as error:
            if not isinstance(error, sqlite3.IntegrityError) and not is_damage(error):
                self.has_failed = True
                return self._settle(writes, error)
            if len(writes) > 1:  # Alone, only the write that is at fault fails.
                return [outcome for write in writes for outcome in self.commit([write])]
            return [self._refusal(writes[0], error)]
        self.has_failed = False
        self.clear_traces()
        return [None] * len(writes)

    def note_leases(self, held: Collection[str], released: Collection[str]) -> None:
        """For `prune` to see. They end with this process, so they need not reach the disk."""
        with self._without_flushing():
            for statement, codes in (
                ("INSERT OR IGNORE INTO leases VALUES {}", [*held]),
                ("DELETE FROM leases WHERE code IN (VALUES {})", [*released]),
            ):
                for start in range(0, len(codes), _MOST_VALUES):
                    some = codes[start : start + _MOST_VALUES]
                    self.database.execute(statement.format(",".join(["(?)"] * len(some))), some)

    def clear_leases(self) -> None:
        with suppress(*FAULTS):  # One that stays only spares its log from `prune`.
            if self.database.execute("SELECT 1 FROM leases LIMIT 1").fetchall():
                self.database.execute("DELETE FROM leases")

    def erase(self, codes: Collection[str]) -> None:
        rows = [(code,) for code in codes]
        with transaction(self.database):
            self.database.executemany(f"DELETE FROM entries WHERE table_id = {_ID}", rows)
            self.database.executemany(f"DELETE FROM tables WHERE id = {_ID}", rows)
            self.database.executemany("DELETE FROM codes WHERE code = ?", rows)
        self.journal_has_traces = True
        self.clear_traces()

    def overwrite(self, code: str, entries: Mapping[int, bytes]) -> None:
        with transaction(self.database):
            self.database.executemany(
                f"UPDATE entries SET entry = ?3, checksum = ?4 WHERE table_id = {_ID} AND seq = ?2",
                [(code, seq, entry, checksum(code, seq, entry)) for seq, entry in entries.items()],
            )
        self.journal_has_traces = True
        self.clear_traces()

    def clear_traces(self) -> None:
        """The journal holds old pages. It waits for no reader, since all moves would wait too."""
        if not self.journal_has_traces:
            return
        ((patience,),) = self.database.execute("PRAGMA busy_timeout")
        self.database.execute("PRAGMA busy_timeout = 0")
        with suppress(*FAULTS):
            ((is_busy, _, _),) = self.database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self.journal_has_traces = bool(is_busy)
        self.database.execute(f"PRAGMA busy_timeout = {patience}")

    def probe(self) -> None:
        """A write that changes nothing. Raises if a move could not be stored."""
        self.has_failed = True
        with suppress(*FAULTS):  # After it, the journal's room is used again.
            self.database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        with ignore_damage(), transaction(self.database):
            self.database.execute("INSERT INTO leases VALUES (zeroblob(?))", (_PROBE_BYTES,))
            self.database.execute("DELETE FROM leases WHERE code >= x''")
        self.has_failed = False

    def add_checksums(self, head: Head, after: int, checksums: Sequence[int]) -> None:
        """To the entries that follow `after`. One that was overwritten meanwhile keeps its own."""
        with self._without_flushing():
            self.database.execute(
                "UPDATE entries SET checksum = CAST(substr(?3, (seq - ?2) * 11 - 10, 11) AS INT) "
                "WHERE table_id = ?1 AND seq > ?2 AND seq <= ?2 + length(?3) / 11 "
                "AND checksum IS NULL",
                (head.id, after, b"".join(b"%11d" % each for each in checksums)),
            )

    def mark_checked(self, head: Head) -> None:
        with self._without_flushing(), transaction(self.database):
            if self.database.execute(
                "UPDATE tables "
                "SET length = (SELECT coalesce(max(seq), 0) FROM entries WHERE table_id = id) "
                "WHERE code = ? AND length IS NULL",
                (head.code,),
            ).rowcount:
                self.database.execute("INSERT INTO codes VALUES (?, ?)", (head.code, head.id))

    @contextmanager
    def _without_flushing(self) -> Iterator[None]:
        self.database.execute("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            self.database.execute("PRAGMA synchronous = FULL")

    def _insert(self, writes: Sequence[Write]) -> None:
        now = int(time.time())
        values: list[object] = []
        for write in writes:
            code = write.code
            for seq, entry in enumerate(write.entries, write.first_seq):
                values += code, seq, entry, checksum(code, seq, entry)
        new = [write.code for write in writes if write.is_new]
        with transaction(self.database) if new or len(values) > _MOST_VALUES else nullcontext():
            if new:
                rows = ",".join(f"({number}, ?)" for number in range(1, len(new) + 1))
                self.database.execute(
                    "INSERT INTO tables (id, code, opened_at, length) "
                    f"SELECT {_LAST_ID} + column1, column2, ?, 0 FROM (VALUES {rows})",
                    (now, *new),
                )
                self.database.execute(
                    "INSERT INTO codes SELECT code, id FROM tables ORDER BY id DESC LIMIT ?",
                    (len(new),),
                )
            for start in range(0, len(values), _MOST_VALUES):
                some = values[start : start + _MOST_VALUES]
                self.database.execute(_append_statement(len(some) // _VALUES_A_ROW), [now, *some])

    def _refusal(self, write: Write, error: Exception) -> StoreError:
        if is_damage(error):
            return NotStoredError(explain(error, self._folder))
        if write.is_new:
            return CodeTakenError(write.code)
        return ConflictError(f"Log {write.code} does not end at entry {write.first_seq - 1}.")

    def _settle(self, writes: Sequence[Write], error: Exception) -> Sequence[StoreError | None]:
        message = explain(error, self._folder)
        if getattr(error, "sqlite_errorname", "").startswith(_BEFORE_THE_COMMIT):
            return [NotStoredError(message) for _ in writes]
        try:
            # A commit whose flush failed may lie unseen in the journal, and count after a crash.
            # The next commit takes its place, and flushes all before it.
            self.database.execute(f"PRAGMA user_version = {newest_format()}")
            return [None if self._is_stored(each) else NotStoredError(message) for each in writes]
        except FAULTS:
            return [StoreError(message) for _ in writes]

    def _is_stored(self, write: Write) -> bool:
        query = f"SELECT entry FROM entries WHERE table_id = {_ID} AND seq >= ?2 ORDER BY seq"
        rows = self.database.execute(query, (write.code, write.first_seq))
        return bool(write.entries) and [entry for (entry,) in rows] == [*write.entries]


@cache
def _append_statement(rows: int) -> str:
    return f"INSERT INTO appended SELECT *, ? FROM (VALUES {','.join(['(?,?,?,?)'] * rows)})"
