"""The set-up options of the Ring Game commands, and their parsers."""

import re
from typing import Annotated

import typer

from ringtable.carousel.setup import MAX_POSITIONS, MIN_POSITIONS
from ringtable.carousel.solver.limits import MAX_RINGS
from ringtable.core.console.options import whole_option
from ringtable.core.console.output import fail
from ringtable.core.parsing.text import plain

Positions = Annotated[
    int, whole_option(help=f"Places on the carousel, {MIN_POSITIONS} to {MAX_POSITIONS}.")
]
Rings = Annotated[
    str,
    typer.Option(metavar="R", help=f"Up to {MAX_RINGS:,}, gold included; or a range like 10-40."),
]
Players = Annotated[str, typer.Option(metavar="A[,B]", help="The Real Players' positions.")]
NoSportsmanship = Annotated[
    bool, typer.Option("--no-sportsmanship", help="Play without Good Sportsmanship.")
]
AllowAdjacent = Annotated[
    bool, typer.Option("--allow-adjacent", help="Let the players sit next to each other.")
]
Rotations = Annotated[int | None, whole_option(help="End the ride after this many rotations.")]

_NUMBER = r"\s*(\d{1,100})\s*"


def parse_rings(typed: str) -> range:
    found = re.fullmatch(rf"{_NUMBER}(?:-{_NUMBER})?", plain(typed))
    if not found:
        fail(f"--rings takes a number such as 19 or a range such as 10-40, not {typed!r}")
    fewest, most = int(found[1]), int(found[2] or found[1])
    if fewest > most:
        fail(f"--rings {fewest}-{most} runs backwards; write {most}-{fewest}")
    return range(fewest, most + 1)


def parse_players(typed: str) -> tuple[int, ...]:
    found = [re.fullmatch(_NUMBER, part) for part in plain(typed).split(",")]
    if not all(found):
        fail(f"--players takes one or two positions, such as 1 or 1,3, not {typed!r}")
    return tuple(int(position[1]) for position in found if position)
