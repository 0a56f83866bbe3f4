"""`ringtable fringers daily`"""

import re
from datetime import date
from typing import Annotated

import typer

from ringtable.core.console.options import JsonFlag
from ringtable.core.console.output import fail, make_console, print_json
from ringtable.core.parsing.text import word
from ringtable.fringers import Round, to_document
from ringtable.fringers.cli.drawing import print_position
from ringtable.fringers.cli.solve import print_moves
from ringtable.fringers.daily import daily_puzzle

DateOption = Annotated[
    str | None,
    typer.Option("--date", metavar="YYYY-MM-DD", help="The puzzle's day.", show_default="today"),
]
SolutionFlag = Annotated[bool, typer.Option("--solution", help="Show a shortest win too.")]

_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")


def daily(
    typed_date: DateOption = None, solution: SolutionFlag = False, as_json: JsonFlag = False
) -> None:
    """Show the puzzle of the day: three hands, and a par that is proved."""
    day = date.today() if typed_date is None else _read_date(typed_date)
    dealt, moves = daily_puzzle(day)
    if as_json:
        answer = {"par": len(moves), "solution": [str(move) for move in moves]}
        print_json({"date": day.isoformat(), **to_document(dealt), **answer})
        return
    console, start = make_console(), Round.start(dealt)
    grade = f"{dealt.level}, {dealt.card(1).colour}, par {len(moves)}"
    console.print(f"Puzzle of {day:%A}, {day}: {grade}", style="bold")
    print_position(console, start)
    if solution:
        print_moves(console, start, moves)
    else:
        console.print("Add --solution to see a shortest win.", style="dim")


def _read_date(typed: str) -> date:
    if (match := _YEAR_FIRST.fullmatch(word(typed))) is None:
        fail(f"--date must be written as YYYY-MM-DD, such as 2030-01-31, not {typed!r}")
    try:
        return date(*map(int, match.groups()))
    except ValueError as error:
        fail(f"--date {typed!r} is no day of the calendar: {error}")
