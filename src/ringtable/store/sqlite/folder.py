"""The data folder: one writer at a time, and no write to a file that is not ours."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from ringtable.store.interface import StoreError
from ringtable.store.sqlite.errors import ELSEWHERE, damage, explain_errors
from ringtable.store.sqlite.schema import (
    format_of,
    has_its_columns,
    is_foreign,
    migrate,
    newest_format,
)

DATABASE_NAME = "ringtable.sqlite3"
_LOCK_NAME = "ringtable.lock"
_JOURNAL_PAGES = 4_000
"""Then it is moved into the database, which holds every write up. The default is 1,000."""
_JOURNAL_BYTES = 20 * 2**20
"""It grows during a backup, and is cut back to this."""
_LOCK_PATIENCE_SECONDS = 0.25
"""`is_locked` takes the lock for a moment."""


class FolderInUseError(StoreError):
    """Another process holds the folder's lock."""


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database in the newest format, which is made if there is none."""
    path = folder / DATABASE_NAME
    with explain_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            if path.exists():
                with reading(folder):
                    pass
            with closing(connect_to_write(path, "rwc")) as database:
                database.execute("PRAGMA journal_mode = WAL")
                migrate(database)
                yield database


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database as it is, even while a server writes to it."""
    path = existing_database(folder)
    # On closing, a writable connection would fold a WAL into the file, and a read-only one
    # would leave behind a WAL that it had made.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with explain_errors(folder), closing(connect(path, mode)) as database:
        if is_foreign(database):
            raise StoreError(f"{path} belongs to another program. Move it away, {ELSEWHERE}")
        if (found := format_of(database)) > newest_format():
            raise StoreError(
                f"{path} has format {found}, and this Ringtable knows only up to "
                f"{newest_format()}. Upgrade Ringtable, {ELSEWHERE}"
            )
        if not has_its_columns(database):
            raise damage("its columns are not those of its format")
        yield database


def existing_database(folder: Path) -> Path:
    if not (path := folder / DATABASE_NAME).exists():
        raise StoreError(f"No games are kept in {folder}. Name the server's folder with --data.")
    return path


def flush_to_disk(copy: Path) -> None:
    """Make a copy of the database, and its name in its folder, outlast a power cut.

    By a commit that changes nothing, because SQLite knows what each system needs for that.
    """
    with closing(connect(copy, "rw")) as database:
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute(f"PRAGMA user_version = {format_of(database)}")


def connect_to_write(path: Path, mode: str, timeout_seconds: float = 5) -> sqlite3.Connection:
    database = connect(path, mode, timeout_seconds)
    try:
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA secure_delete = ON")  # A deleted class leaves no names.
        database.execute(f"PRAGMA wal_autocheckpoint = {_JOURNAL_PAGES}")
        database.execute(f"PRAGMA journal_size_limit = {_JOURNAL_BYTES}")
        database.execute("PRAGMA cell_size_check = ON")  # A write must not spread damage.
    except BaseException:
        database.close()
        raise
    return database


def connect(path: Path, mode: str, timeout_seconds: float = 5) -> sqlite3.Connection:
    # Not `as_uri`, which makes the host of a Windows share an authority that SQLite refuses.
    uri = "file:" + quote(os.fsencode(path.resolve()))
    database = sqlite3.connect(
        f"{uri}?mode={mode}",
        timeout=timeout_seconds,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    database.text_factory = lambda text: text.decode(errors="replace")  # It may be damaged.
    # On macOS a plain fsync stops at the drive's cache. This covers commits and checkpoints.
    database.execute("PRAGMA fullfsync = ON")
    return database


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's own lock on an empty file: it works on every system, and ends with its process."""
    with closing(connect(folder / _LOCK_NAME, "rwc", _LOCK_PATIENCE_SECONDS)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            lock.execute("PRAGMA user_version = 0")  # A read-only file would pass unlocked.
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise FolderInUseError(
                f"Another Ringtable is using {folder}. Stop it, {ELSEWHERE}"
            ) from error
        yield


def is_locked(folder: Path) -> bool:
    if not (path := folder / _LOCK_NAME).exists():
        return False
    with closing(connect(path, "ro", timeout_seconds=0)) as lock:
        try:
            format_of(lock)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            return True
    return False


@contextmanager
def transaction(database: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    with database:
        database.execute(f"BEGIN {kind}")
        yield
