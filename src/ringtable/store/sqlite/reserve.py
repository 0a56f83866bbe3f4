"""A file that holds some of the disk back, because on a full one even deleting needs room."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from ringtable.store.interface import StoreError
from ringtable.store.sqlite.errors import FAULTS, cause_of
from ringtable.store.sqlite.folder import DATABASE_NAME

RESERVE_NAME = "ringtable.reserve"
_STEP = 512 * 1024
"""Enough for one step of `prune`."""
_MOST = 40 * _STEP
"""Enough to move a whole journal into the database first."""

T = TypeVar("T")
Args = TypeVarTuple("Args")


def keep_reserve(folder: Path) -> None:
    """It grows with the database, and never takes the disk's last room."""
    with suppress(OSError):
        path = folder / RESERVE_NAME
        stored = sum(file.stat().st_size for file in folder.glob(f"{DATABASE_NAME}*"))
        wanted = min(_MOST, (1 + stored // _STEP) * _STEP)
        missing = wanted - (path.stat().st_size if path.exists() else 0)
        if missing > 0 and shutil.disk_usage(folder).free >= missing + wanted:
            with path.open("ab") as file:
                file.write(os.urandom(missing))  # A disk that compresses keeps no room for zeros.


def with_reserve(folder: Path, job: Callable[[*Args], T], *args: *Args) -> T:
    """If the job meets a full disk, it gets the reserve's room and a second try."""
    try:
        return job(*args)
    except (*FAULTS, StoreError) as error:
        if cause_of(error, folder) != "full" or not (folder / RESERVE_NAME).exists():
            raise
    (folder / RESERVE_NAME).unlink(missing_ok=True)
    return job(*args)
