"""The options and arguments that the Fringers commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ringtable.core.console.options import whole_option
from ringtable.core.console.output import fail
from ringtable.core.parsing.json_files import MAX_BYTES
from ringtable.fringers import CardColour, Game, Level, MalformedError, read_games
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS

Players = Annotated[int, whole_option(least=MIN_PLAYERS, most=MAX_PLAYERS, help="How many play.")]
LevelOption = Annotated[Level, typer.Option(case_sensitive=False, help="The level.")]
ColourOption = Annotated[
    CardColour, typer.Option("--colour", "--color", case_sensitive=False, help="The cards' colour.")
]
BlingFlag = Annotated[bool, typer.Option("--bling", help="Add the glitter ring.")]
DealFile = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help="One deal, a JSON array of deals, or JSON Lines; - is standard input."
    ),
]


def load_games(file: str) -> list[Game]:
    """Every game in the file. Exits if any is bad, so call it before printing anything."""
    try:
        return read_games(_read(file))
    except OSError as error:
        fail(f"cannot read {file!r}: {error.strerror}")
    except MalformedError as error:
        fail(str(error))


def _read(file: str) -> bytes:
    # One byte past the limit is enough to have the input refused, however long it goes on.
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    with Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)
