"""Opening the database, and its format."""

import sqlite3
from pathlib import Path

from ringtable.store.interface import StoreError

FORMAT_VERSION = 1
"""Covers the SQL tables and the JSON of the entries alike."""

_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    opened_at INTEGER NOT NULL
);
CREATE TABLE entries (
    table_id INTEGER NOT NULL REFERENCES tables,
    seq INTEGER NOT NULL,
    stored_at INTEGER NOT NULL,
    entry BLOB NOT NULL,
    PRIMARY KEY (table_id, seq)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def open_database(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            _prepare(database, path)
        except BaseException:
            database.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"Cannot keep games in {path} ({error}). Choose another folder with --data."
        ) from error
    return database


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{path} has format {version}, and this Ringtable knows only up to {FORMAT_VERSION}. "
            "Upgrade Ringtable, or choose another folder with --data."
        )
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    if version == 0:
        database.executescript(_SCHEMA)
