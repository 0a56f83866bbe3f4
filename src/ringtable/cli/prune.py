"""`ringtable prune`: removing what nobody has used for long."""

import time
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Annotated

import typer

from ringtable.cli.locations import Database, DataFolder, chosen_location, run_on_store
from ringtable.core.console.options import whole_option
from ringtable.core.limits import GATHERING_DAYS
from ringtable.core.wording import counted
from ringtable.store.interface import IdleLog
from ringtable.store.opening import Location, open_upkeep
from ringtable.tables.codes import gathering_of
from ringtable.tables.events import STARTED_MARK

_DEFAULT_DAYS = 90
_MOST_DAYS = 36_500

_counted = partial(counted, grouped=True)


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
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list them.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Remove them without asking.")] = False,
    data: DataFolder = None,
    database: Database = None,
) -> None:
    """List the tables and gatherings that nobody has used for long, and remove them.

    Servers may be running. What is open in one is spared.
    """
    location = chosen_location(data, database)
    days = _DEFAULT_DAYS if older_than is None else older_than
    idle = run_on_store(_idle_logs(location, days, unplayed=unplayed))
    tables = [table for table in idle if not gathering_of(table.code)]
    kept_until = time.time() - (GATHERING_DAYS if older_than is None else days) * 86_400
    gatherings = [
        each
        for each in idle
        if gathering_of(each.code) and each.used_at <= kept_until and not unplayed
    ]
    _list(tables, gatherings, days)
    if not (tables or gatherings) or dry_run or not (yes or _agrees()):
        typer.echo("Nothing was removed.")
        return
    listed = [*tables, *gatherings]
    removed = run_on_store(_remove(location, listed))
    tables, gatherings = ([e for e in kind if e.code in removed] for kind in (tables, gatherings))
    typer.echo(f"Removed {_counted(len(tables), 'table')}{_and(gatherings)}.")
    if spared := [each.code for each in listed if each.code not in removed]:
        typer.echo(f"Spared, because somebody has opened them since: {', '.join(spared)}.")


async def _idle_logs(location: Location, days: int, *, unplayed: bool) -> list[IdleLog]:
    async with open_upkeep(location) as upkeep:
        return await upkeep.idle_logs(days, STARTED_MARK, unmarked_only=unplayed)


async def _remove(location: Location, logs: Sequence[IdleLog]) -> set[str]:
    async with open_upkeep(location) as upkeep:
        return await upkeep.remove(logs)


def _list(tables: Sequence[IdleLog], gatherings: Sequence[IdleLog], days: int) -> None:
    for code, used_at, games in tables:
        typer.echo(f"{code}  last used {date.fromtimestamp(used_at)}  {_counted(games, 'game')}")
    for code, used_at, _ in gatherings:
        typer.echo(f"{code}  last used {date.fromtimestamp(used_at)}  a class or party")
    all_games = _counted(sum(table.marked for table in tables), "game")
    typer.echo(
        f"To remove: {_counted(len(tables), 'table')} unused for {_counted(days, 'day')}, "
        f"with {all_games}{_and(gatherings)}."
    )


def _and(gatherings: Sequence[IdleLog]) -> str:
    return f", and {_counted(len(gatherings), 'gathering')}" if gatherings else ""


def _agrees() -> bool:
    try:
        return typer.confirm("Remove them and their replays for good?")
    except typer.Abort:
        typer.echo("\nThere was no answer. --yes removes them without asking.")
        return False
