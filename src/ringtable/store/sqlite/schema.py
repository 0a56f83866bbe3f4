"""The database's format, and the steps that lead to it from every earlier one."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection


def _create_logs(database: Connection) -> None:
    database.execute(
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY,
            code TEXT NOT NULL UNIQUE,
            opened_at INTEGER NOT NULL
        )"""
    )
    database.execute(
        """CREATE TABLE entries (
            table_id INTEGER NOT NULL REFERENCES tables,
            seq INTEGER NOT NULL,
            stored_at INTEGER NOT NULL,
            entry BLOB NOT NULL,
            PRIMARY KEY (table_id, seq)
        ) WITHOUT ROWID"""
    )


def _allow_new_events(database: Connection) -> None:
    """Every older entry is still valid. The new number keeps an older server from the new ones."""


MIGRATIONS: Sequence[Callable[[Connection], None]] = (
    _create_logs,
    _allow_new_events,
    _allow_new_events,
    _allow_new_events,
)
"""Step n makes format n, which covers the SQL tables and the JSON of the entries alike.

A step must not commit, and so must not use `executescript`.
"""


def newest_format() -> int:
    return len(MIGRATIONS)


def format_of(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def is_foreign(database: Connection) -> bool:
    """Every format has `tables` and `entries`, and before the first the file is empty."""
    names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return not names >= {"tables", "entries"} if format_of(database) > 0 else bool(names)


def migrate(database: Connection) -> None:
    """All the steps or none. It always writes, so a read-only file shows before the first move."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[format_of(database) :]:
            step(database)
        database.execute(f"PRAGMA user_version = {newest_format()}")
