"""`ringtable backup` and `ringtable prune`: looking after the data folder."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import typer

from ringtable.core.console.options import DataFolder, data_folder, whole_option
from ringtable.core.console.output import fail
from ringtable.core.limits import GATHERING_DAYS
from ringtable.store.interface import Access, IdleTable, Store, StoreError, StoreInUseError
from ringtable.store.opening import open_store
from ringtable.tables.codes import gathering_of
from ringtable.tables.events import STARTED_MARK

_DEFAULT_DAYS = 90
_MOST_DAYS = 36_500


def backup(
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder in which to make one with a dated name.")
    ] = Path(),
    data: DataFolder = None,
) -> None:
    """Copy all tables, replays and gatherings into one file. The server may be running."""
    if target.is_dir():
        target /= f"ringtable-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    if target.exists():
        fail(f"{target} is there already. Choose another name.")
    with _opened(data_folder(data), "read") as store:
        asyncio.run(store.back_up(target))
    typer.echo(f"Saved {target}")


def prune(
    older_than: Annotated[
        int | None,
        whole_option(
            least=0,
            most=_MOST_DAYS,
            metavar="DAYS",
            help=f"Spare what was used since then. By default {_DEFAULT_DAYS}, and "
            f"{GATHERING_DAYS} for a class or party.",
        ),
    ] = None,
    unplayed: Annotated[
        bool,
        typer.Option(
            "--unplayed", help="Spare every table at which a game was started, and all gatherings."
        ),
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only list them. The server may be running.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Remove them without asking.")] = False,
    data: DataFolder = None,
) -> None:
    """List the tables and gatherings that nobody has used for long, and remove them."""
    with _opened(data_folder(data), "read" if dry_run else "write") as store:
        days = _DEFAULT_DAYS if older_than is None else older_than
        idle = asyncio.run(store.idle_tables(days, STARTED_MARK, unmarked_only=unplayed))
        tables = [table for table in idle if not gathering_of(table.code)]
        kept_until = time.time() - (GATHERING_DAYS if older_than is None else days) * 86_400
        gatherings = [
            each
            for each in idle
            if gathering_of(each.code) == each.code and each.used_at <= kept_until and not unplayed
        ]
        _list(tables, gatherings, days)
        if (tables or gatherings) and not dry_run and (yes or _agrees()):
            codes = {table.code for table in tables}
            for gathering in gatherings:
                codes |= asyncio.run(store.codes_starting(gathering.code))
            asyncio.run(store.remove(codes))
            typer.echo(f"Removed {_counted(len(tables), 'table')}{_and(gatherings)}.")
        else:
            typer.echo("Nothing was removed.")


@contextmanager
def _opened(folder: Path, access: Access) -> Iterator[Store]:
    try:
        store = open_store(folder, access)
        try:
            yield store
        finally:
            asyncio.run(store.close())
    except StoreInUseError:
        fail(f"A Ringtable is using {folder}. Stop it first, or only look with --dry-run.")
    except StoreError as error:
        fail(str(error))


def _list(tables: Sequence[IdleTable], gatherings: Sequence[IdleTable], days: int) -> None:
    for code, used_at, games in tables:
        typer.echo(f"{code}  last used {date.fromtimestamp(used_at)}  {_counted(games, 'game')}")
    for code, used_at, _ in gatherings:
        typer.echo(f"{code}  last used {date.fromtimestamp(used_at)}  a class or party")
    all_games = _counted(sum(table.marked for table in tables), "game")
    typer.echo(
        f"To remove: {_counted(len(tables), 'table')} unused for {_counted(days, 'day')}, "
        f"with {all_games}{_and(gatherings)}."
    )


def _and(gatherings: Sequence[IdleTable]) -> str:
    return f", and {_counted(len(gatherings), 'gathering')}" if gatherings else ""


def _agrees() -> bool:
    try:
        return typer.confirm("Remove them and their replays for good?")
    except typer.Abort:
        typer.echo("\nThere was no answer. --yes removes them without asking.")
        return False


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
