"""Options that mean the same in every command group."""

import math
from typing import Annotated, Any

import typer

from ringtable.core.parsing.fields import describe
from ringtable.core.parsing.text import whole_number

LARGEST_DRAWN_SEED = 99_999
"""A seed that a command draws for itself is short enough to type again."""


def whole_option(least: float = -math.inf, most: float = math.inf, **settings: Any) -> Any:
    """A whole number. Typer's own reading takes "1.000" for 1, and refuses full-width digits."""
    span = (
        "" if least == -math.inf else f" from {least}" + (f" to {most}" if most < math.inf else "")
    )

    def read(typed: str) -> int:
        if (number := whole_number(typed)) is None or not least <= number <= most:
            wanted = f"a whole number{span}, without commas or dots"
            raise typer.BadParameter(f"expected {wanted}, not {describe(typed)}")
        return number

    settings.setdefault("metavar", f"{least}..{most}" if most < math.inf else "N")
    return typer.Option(parser=read, **settings)


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Seed = Annotated[int | None, whole_option(help="The same seed gives the same output.")]
Count = Annotated[int, whole_option(least=1, help="How many to make.")]
