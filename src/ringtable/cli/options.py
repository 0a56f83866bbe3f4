"""Options that mean the same in every command group."""

from typing import Annotated

import typer

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same output.")]
Count = Annotated[int, typer.Option(min=1, help="How many to make.")]
