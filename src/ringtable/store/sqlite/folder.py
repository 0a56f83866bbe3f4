"""The data folder: one writer at a time, and no write to a file that is not ours and whole."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from ringtable.store.interface import StoreError, StoreInUseError
from ringtable.store.sqlite.schema import format_of, is_foreign, migrate, newest_format

DATABASE_NAME = "ringtable.sqlite3"
_LOCK_NAME = "ringtable.lock"
_ELSEWHERE = "or choose another folder with --data."


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database in the newest format, which is made if there is none."""
    path = folder / DATABASE_NAME
    with explain_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder):
            if path.exists():
                with reading(folder) as database:
                    _require_whole(database)
            with closing(_connect(path, "rwc")) as database:
                database.execute("PRAGMA journal_mode = WAL")
                database.execute("PRAGMA synchronous = FULL")
                database.execute("PRAGMA secure_delete = ON")  # A deleted class leaves no names.
                migrate(database)
                yield database


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """The database as it is, even while a server writes to it."""
    path = existing_database(folder)
    # On closing, a writable connection would fold a WAL into the file, and a read-only one
    # would leave behind a WAL that it had made.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with explain_errors(folder), closing(_connect(path, mode)) as database:
        if is_foreign(database):
            raise StoreError(f"{path} belongs to another program. Move it away, {_ELSEWHERE}")
        if (found := format_of(database)) > newest_format():
            raise StoreError(
                f"{path} has format {found}, and this Ringtable knows only up to "
                f"{newest_format()}. Upgrade Ringtable, {_ELSEWHERE}"
            )
        yield database


def existing_database(folder: Path) -> Path:
    if not (path := folder / DATABASE_NAME).exists():
        raise StoreError(f"No games are kept in {folder}. Name the server's folder with --data.")
    return path


def flush_to_disk(copy: Path) -> None:
    """Make a copy of the database, and its name in its folder, outlast a power cut.

    By a commit that changes nothing, because SQLite knows what each system needs for that.
    """
    with closing(_connect(copy, "rw")) as database:
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute(f"PRAGMA user_version = {format_of(database)}")


def _connect(path: Path, mode: str, timeout_seconds: float = 5) -> sqlite3.Connection:
    # Not `as_uri`, which makes the host of a Windows share an authority that SQLite refuses.
    uri = "file:" + quote(os.fsencode(path.resolve()))
    database = sqlite3.connect(
        f"{uri}?mode={mode}",
        timeout=timeout_seconds,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )
    # On macOS a plain fsync stops at the drive's cache. This covers commits and checkpoints.
    database.execute("PRAGMA fullfsync = ON")
    return database


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's own lock on an empty file: it works on every system, and ends with its process."""
    with closing(_connect(folder / _LOCK_NAME, "rwc", timeout_seconds=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            lock.execute("PRAGMA user_version = 0")  # A read-only file would pass unlocked.
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise StoreInUseError(
                f"Another Ringtable is using {folder}. Stop it, {_ELSEWHERE}"
            ) from error
        yield


def _require_whole(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("some of its pages are malformed")


@contextmanager
def explain_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        # Python raises the bare class only for a file that is corrupt or no database.
        if type(error) is sqlite3.DatabaseError:
            raise StoreError(
                f"{folder / DATABASE_NAME} is damaged ({error}). Restore a backup, {_ELSEWHERE}"
            ) from error
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreError(
            f"Cannot keep games in {folder} ({cause}). "
            f"See that it is writable and its disk is not full, {_ELSEWHERE}"
        ) from error
