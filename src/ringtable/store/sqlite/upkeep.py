"""Copying the database, and clearing old tables out of it."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ringtable.store.interface import IdleTable, StoreError
from ringtable.store.sqlite.folder import flush_to_disk
from ringtable.store.sqlite.schema import format_of

_DAY_SECONDS = 86_400
_IDLE_TABLES = """
    SELECT code, used_at, (SELECT count(*) FROM entries WHERE table_id = id AND instr(entry, :mark))
    FROM (
        SELECT id, code, coalesce(
            (SELECT stored_at FROM entries WHERE table_id = id ORDER BY seq DESC LIMIT 1), opened_at
        ) AS used_at FROM tables
    )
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
