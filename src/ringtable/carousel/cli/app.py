"""`ringtable carousel ...`"""

import typer

from ringtable.carousel import Setup, SetupError
from ringtable.carousel.cli.json_output import solution_record
from ringtable.carousel.cli.options import (
    AllowAdjacent,
    NoSportsmanship,
    Players,
    Positions,
    Rings,
    Rotations,
    parse_players,
    parse_rings,
)
from ringtable.carousel.cli.printables import guide, kit, worksheet
from ringtable.carousel.cli.text_output import SEQUENCES_SHOWN, print_solution, summary
from ringtable.carousel.solution import solve_range
from ringtable.core.console.options import JsonFlag
from ringtable.core.console.output import fail, make_console, print_json

_SEQUENCES_IN_JSON = 100

app = typer.Typer(help="Work with rides of the Ring Game.", no_args_is_help=True)


@app.command()
def solve(
    positions: Positions,
    rings: Rings,
    players: Players,
    no_sportsmanship: NoSportsmanship = False,
    allow_adjacent: AllowAdjacent = False,
    rotations: Rotations = None,
    as_json: JsonFlag = False,
) -> None:
    """Say who gets the gold under best play, and how."""
    sizes = parse_rings(rings)
    try:
        largest = Setup(
            positions,
            sizes[-1],
            parse_players(players),
            sportsmanship=not no_sportsmanship,
            allow_adjacent=allow_adjacent,
            rotations=rotations,
        )
        listed = _SEQUENCES_IN_JSON if as_json else SEQUENCES_SHOWN
        solutions = solve_range(largest, sizes[0], listed=listed)
    except SetupError as error:
        fail(str(error))
    console = make_console()
    for solution in solutions:
        if as_json:
            print_json(solution_record(solution))
        elif len(sizes) == 1:
            print_solution(console, solution)
        else:
            console.print(summary(solution), soft_wrap=True)


for command in (worksheet, kit, guide):
    app.command()(command)
