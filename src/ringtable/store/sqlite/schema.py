"""The database's format, and the steps that lead to it from every earlier one."""

from collections.abc import Callable, Sequence
from contextlib import closing
from sqlite3 import Connection, connect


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


def _add_checks(database: Connection) -> None:
    """It reads no row, so it takes no longer on a large database. `Chores` does the rest."""
    database.execute("ALTER TABLE entries ADD COLUMN checksum INTEGER")
    # It shows a lost tail. It is NULL until all entries of the log have checksums.
    database.execute("ALTER TABLE tables ADD COLUMN length INTEGER")
    # A second index of the codes, so that damage to the first does not hide a log.
    database.execute(
        "CREATE TABLE codes (code TEXT PRIMARY KEY, table_id INTEGER NOT NULL) WITHOUT ROWID"
    )
    database.execute("CREATE TABLE leases (code TEXT PRIMARY KEY) WITHOUT ROWID")


MIGRATIONS: Sequence[Callable[[Connection], None]] = (
    _create_logs,
    _allow_new_events,
    _allow_new_events,
    _allow_new_events,
    _add_checks,
)
"""Step n makes format n, which covers the SQL tables and the JSON of the entries alike.

A step must not commit, and so must not use `executescript`.
"""


def newest_format() -> int:
    return len(MIGRATIONS)


def format_of(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def has_checks(database: Connection) -> bool:
    """Whether it has checksums, lengths, `codes` and `leases`."""
    return format_of(database) > MIGRATIONS.index(_add_checks)


def is_foreign(database: Connection) -> bool:
    """Every format has `tables` and `entries`, and before the first the file is empty."""
    names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return not names >= {"tables", "entries"} if format_of(database) > 0 else bool(names)


def has_its_columns(database: Connection) -> bool:
    """Those of its format. Damage to the schema or to the format's number may leave valid SQL."""
    query = "SELECT * FROM pragma_table_info(?)"
    with closing(connect(":memory:")) as model:
        for step in MIGRATIONS[: format_of(database)]:
            step(model)
        return all(
            database.execute(query, name).fetchall() == model.execute(query, name).fetchall()
            for name in model.execute("SELECT name FROM sqlite_master").fetchall()
        )


def migrate(database: Connection) -> None:
    """All the steps or none. It always writes, so a read-only file shows before the first move."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[format_of(database) :]:
            step(database)
        database.execute(f"PRAGMA user_version = {newest_format()}")
