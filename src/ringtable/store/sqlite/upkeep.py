"""Copying the database, and clearing old tables out of it."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from ringtable.store.interface import IdleTable, StoreError
from ringtable.store.sqlite.folder import flush_to_disk
from ringtable.store.sqlite.schema import format_of

_DAY_SECONDS = 86_400
_LAST_USES = """
    SELECT id, code, coalesce(
        (SELECT stored_at FROM entries WHERE table_id = id ORDER BY seq DESC LIMIT 1), opened_at
    ) AS used_at FROM tables
"""
_IDLE_TABLES = f"""
    SELECT code, used_at, (SELECT count(*) FROM entries WHERE table_id = id AND instr(entry, :mark))
    FROM ({_LAST_USES})
    WHERE used_at <= :before
        AND NOT (:unmarked AND EXISTS (
            SELECT 1 FROM entries WHERE table_id = id AND instr(entry, :mark)
        ))
    ORDER BY used_at, code
"""


def idle_tables(
    database: sqlite3.Connection, days: int, mark: bytes, *, unmarked_only: bool
) -> list[IdleTable]:
    if not format_of(database):
        return []
    values = {"before": time.time() - days * _DAY_SECONDS, "mark": mark, "unmarked": unmarked_only}
    return [*map(IdleTable._make, database.execute(_IDLE_TABLES, values))]


def idle_codes(database: sqlite3.Connection, days: int, length: int) -> set[str]:
    query = f"SELECT code FROM ({_LAST_USES}) WHERE length(code) = ? AND used_at <= ?"
    rows = database.execute(query, (length, time.time() - days * _DAY_SECONDS))
    return {code for (code,) in rows}


def overwrite_entries(
    database: sqlite3.Connection, code: str, entries: Mapping[int, bytes]
) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.executemany(
            "UPDATE entries SET entry = ? "
            "WHERE table_id = (SELECT id FROM tables WHERE code = ?) AND seq = ?",
            [(entry, code, seq) for seq, entry in entries.items()],
        )


def empty_journal(database: sqlite3.Connection) -> bool:
    """It holds old pages. False during a backup: if this waited, all moves would wait too."""
    (patience,) = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute("PRAGMA busy_timeout = 0")
    try:
        return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    finally:
        database.execute(f"PRAGMA busy_timeout = {patience}")


def remove_tables(database: sqlite3.Connection, codes: Iterable[str]) -> None:
    rows = [(code,) for code in codes]
    with database:
        database.execute("BEGIN IMMEDIATE")
        database.executemany(
            "DELETE FROM entries WHERE table_id = (SELECT id FROM tables WHERE code = ?)", rows
        )
        database.executemany("DELETE FROM tables WHERE code = ?", rows)


def shrink(database: sqlite3.Connection) -> None:
    """If the disk has no room for this, new games still fill the space that was cleared."""
    with suppress(sqlite3.OperationalError):
        database.execute("VACUUM")


def back_up(database: sqlite3.Connection, target: Path) -> None:
    try:
        with tempfile.TemporaryDirectory(prefix=".ringtable-", dir=target.parent) as scratch:
            copy = Path(scratch, "copy")
            database.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(copy),))
            flush_to_disk(copy)
            copy.rename(target)
        flush_to_disk(target)
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreError(f"Cannot write {target} ({cause}). Choose another place.") from error
