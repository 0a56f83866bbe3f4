"""What an error of SQLite or the system means, in words that name its cause and the remedy."""

import errno
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeAlias

from ringtable.store.interface import StoreError

Cause: TypeAlias = Literal["full", "damage", "lock", "read-only", "disk"]

FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError)
"""The last is raised for a message of SQLite's that quotes damaged text."""
ELSEWHERE = "or choose another folder with --data."
_LITTLE_ROOM = 256 * 1024

_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_CORRUPT: "damage",
    sqlite3.SQLITE_NOTADB: "damage",
    sqlite3.SQLITE_TOOBIG: "damage",
    sqlite3.SQLITE_ERROR: "damage",  # Such as a column that is not there.
    sqlite3.SQLITE_BUSY: "lock",
    sqlite3.SQLITE_LOCKED: "lock",
    sqlite3.SQLITE_PROTOCOL: "lock",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
}
_SYSTEM_CAUSES: dict[int | None, Cause] = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EIO: "disk",
}
_ADVICE: dict[Cause, str] = {
    "full": "The disk of {folder} is full ({detail}). Make room on it, or run `ringtable prune`.",
    "damage": "The database in {folder} is damaged ({detail}). Restore a backup, or rescue what "
    f"is whole with `ringtable backup`, {ELSEWHERE}",
    "lock": "Another program has locked the database in {folder} ({detail}). Close that program.",
    "read-only": "Cannot keep games in {folder} ({detail}). See that it is writable, " + ELSEWHERE,
    "disk": "Cannot read or write in {folder} ({detail}). Check the disk, and any quota on it.",
}


def damage(detail: str) -> sqlite3.DatabaseError:
    """For damage that SQLite itself has not noticed."""
    error = sqlite3.DatabaseError(detail)
    error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    return error


def is_damage(error: Exception) -> bool:
    return _reported_cause(error) == "damage"


def cause_of(error: Exception, folder: Path) -> Cause:
    cause = _reported_cause(error)
    # SQLite has other names for a full disk when it meets one while opening or flushing a file.
    is_vague = cause == "disk" or _code_of(error) == sqlite3.SQLITE_CANTOPEN
    return "full" if is_vague and has_little_room(folder) else cause


def has_little_room(folder: Path) -> bool:
    try:
        return shutil.disk_usage(folder).free < _LITTLE_ROOM
    except OSError:
        return False


def detail_of(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "some of its text is garbled"
    return (isinstance(error, OSError) and error.strerror) or str(error)


def explain(error: Exception, folder: Path) -> str:
    return _ADVICE[cause_of(error, folder)].format(folder=folder, detail=detail_of(error))


@contextmanager
def explain_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise StoreError(explain(error, folder)) from error


@contextmanager
def ignore_damage() -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        if not is_damage(error):
            raise


def _reported_cause(error: BaseException | None) -> Cause:
    if isinstance(error, StoreError):
        return _reported_cause(error.__cause__)
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno, "read-only")
    if isinstance(error, UnicodeDecodeError):
        return "damage"
    return _CAUSES.get(_code_of(error), "disk")


def _code_of(error: BaseException | None) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
