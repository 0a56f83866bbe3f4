"""Options that mean the same in every command group."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same output.")]
Count = Annotated[int, typer.Option(min=1, help="How many to make.")]
DataFolder = Annotated[
    Path | None,
    typer.Option(
        envvar="RINGTABLE_DATA", help="Where games are kept.", show_default="your data folder"
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("ringtable", appauthor=False)
