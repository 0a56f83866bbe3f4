"""`ringtable backup` and `ringtable copy`: all the games, into a file or another store."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from ringtable.cli.locations import (
    Database,
    DataFolder,
    chosen_location,
    run_on_store,
    typed_location,
)
from ringtable.core.console.options import JsonFlag
from ringtable.core.console.output import fail, print_json
from ringtable.core.wording import counted
from ringtable.store.copying import Tally, back_up, copy_all
from ringtable.store.interface import DamagedLogError
from ringtable.store.opening import Location, open_upkeep

_SOME_LEFT_OUT = 1


def backup(
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder in which to make one with a dated name.")
    ] = Path(),
    data: DataFolder = None,
    database: Database = None,
) -> None:
    """Copy all tables, replays and gatherings into one file. Servers may be running."""
    source = chosen_location(data, database)
    if target.is_dir():
        target /= f"ringtable-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    if target.exists():
        fail(f"{target} is there already. Choose another name.")
    if not target.parent.is_dir():
        fail(f"Cannot write {target} (there is no such folder). Choose another place.")
    damaged = run_on_store(back_up(source, target))
    typer.echo(f"Saved {target}")
    _name_damage(damaged)


def copy(
    source: Annotated[
        str, typer.Option("--from", metavar="FOLDER|URL", help="A data folder or a PostgreSQL URL.")
    ],
    target: Annotated[
        str, typer.Option("--to", metavar="FOLDER|URL", help="Another, with no games in it yet.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Copy everything between data folders and PostgreSQL databases, and check the copy."""
    origin, destination = typed_location(source), typed_location(target)
    copied, is_served = run_on_store(_copy(origin, destination))
    if as_json:
        left_out = [damage.code for damage in copied.damaged]
        print_json({"logs": copied.logs, "entries": copied.entries, "left_out": left_out})
    else:
        typer.echo(
            f"Copied {counted(copied.logs, 'log', grouped=True)} of tables and gatherings from "
            f"{origin} to {destination}, and read back every entry."
        )
    if is_served:
        typer.echo(f"A Ringtable is still using {origin}. Later moves are not copied.", err=True)
    _name_damage(copied.damaged)


async def _copy(source: Location, target: Location) -> tuple[Tally, bool]:
    async with open_upkeep(source) as upkeep:
        is_served = await upkeep.is_served()
        return await copy_all(upkeep, target), is_served


def _name_damage(damaged: Sequence[DamagedLogError]) -> None:
    for damage in damaged:
        typer.echo(f"Left out {damage.code}, which is damaged ({damage.cause}).", err=True)
    if damaged:
        raise typer.Exit(_SOME_LEFT_OUT)
