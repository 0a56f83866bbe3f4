"""Where games are kept, as it is typed: a data folder, or a PostgreSQL URL."""

import asyncio
import re
from collections.abc import Coroutine, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar

import platformdirs
import typer

from ringtable.core.console.output import fail
from ringtable.core.parsing.text import plain
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import StoreError
from ringtable.store.opening import Location

_URL = re.compile(r"\s*[\w+]{2,}:/")
"""Longer than a drive's letter, and with the one slash that is left in a path."""

_DATABASE_URL = re.compile(r"((?P<option>-[^=]*)=)?postgres(ql)?:/")
_URL_OPTIONS = ("--database", "--from", "--to")

T = TypeVar("T")

DataFolder = Annotated[
    Path | None,
    typer.Option(
        envvar="RINGTABLE_DATA", help="Where games are kept.", show_default="your data folder"
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="RINGTABLE_DATABASE",
        metavar="URL",
        help="Games are kept in this PostgreSQL database instead, which any nodes can share.",
    ),
]


def chosen_location(data: Path | None, database: str | None) -> Location:
    """The database, if there is one: a unit or an image may name a folder by default."""
    if database:
        return _database_url(database)
    if data and _URL.match(data.as_posix()):
        fail("--data is for a folder. Give a database's URL as --database.")
    return data or platformdirs.user_data_path("ringtable", appauthor=False)


def typed_location(typed: str) -> Location:
    return _database_url(typed) if _URL.match(typed) else Path(typed).expanduser()


def has_stray_url(words: Sequence[str]) -> bool:
    """The usual message about a wrong argument would repeat its password."""
    return any(
        (typed := _DATABASE_URL.match(word)) and (typed["option"] or before) not in _URL_OPTIONS
        for before, word in pairwise(["", *map(plain, words)])
    )


def run_on_store(work: Coroutine[Any, Any, T]) -> T:
    try:
        return asyncio.run(work)
    except StoreError as error:
        fail(str(error))


def _database_url(typed: str) -> DatabaseUrl:
    try:
        return DatabaseUrl.parse(typed)
    except StoreError as error:
        fail(str(error))
