"""`ringtable fringers solve`"""

from collections.abc import Iterable
from typing import Annotated

import typer
from rich.columns import Columns
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.text import Text

from ringtable import fringers
from ringtable.core.console.options import JsonFlag, whole_option
from ringtable.core.console.output import fail, make_console, print_json
from ringtable.core.parsing.fields import describe
from ringtable.core.parsing.text import decimal_number
from ringtable.core.wording import counted
from ringtable.fringers import Game, Move, Round, Solution
from ringtable.fringers.cli.drawing import MOST_DRAWN, print_position, ring_text
from ringtable.fringers.cli.options import DealFile, load_games
from ringtable.fringers.solver import NoWinError


def _read_seconds(typed: str) -> float:
    if (seconds := decimal_number(typed)) is None:
        raise typer.BadParameter(
            f"expected a finite number from 0, like 1.5, not {describe(typed)}"
        )
    return seconds


Seconds = Annotated[
    float | None,
    typer.Option(
        parser=_read_seconds,
        metavar="S",
        help="How long to improve each deal's win.",
        show_default="2",
    ),
]
Nodes = Annotated[
    int | None,
    whole_option(least=0, help="Limit the search by nodes, for the same result on every machine."),
]

_DEFAULT_SECONDS = 2


def solve(
    file: DealFile, seconds: Seconds = None, nodes: Nodes = None, as_json: JsonFlag = False
) -> None:
    """Find the fewest moves that win each deal, going on from its moves if it has any."""
    if seconds is None and nodes is None:
        seconds = _DEFAULT_SECONDS
    positions = [_final_position(number, game) for number, game in enumerate(load_games(file), 1)]
    console = make_console()
    for number, position in enumerate(positions, 1):
        with _progress(hidden=as_json) as progress:
            progress.add_task("Solving", total=len(positions), completed=number - 1)
            try:
                solution = fringers.solve(position, seconds=seconds, nodes=nodes)
            except NoWinError as error:
                fail(f"deal {number}: {error}")
        if as_json:
            print_json(_record(solution))
            continue
        console.print(f"Deal {number}:", _summary(solution), soft_wrap=True)
        if len(positions) <= MOST_DRAWN:
            print_position(console, position)
        print_moves(console, position, solution.moves)


def _final_position(number: int, game: Game) -> Round:
    verdict = fringers.judge(game.deal, game.moves)
    if reason := verdict.reason:
        fail(
            f"deal {number}: move {verdict.played + 1}, {game.moves[verdict.played]}, "
            f"is illegal: {reason.explanation} ({reason})"
        )
    return verdict.position


def _progress(*, hidden: bool) -> Progress:
    """A bar that clears itself, so that it never mixes with the results."""
    console = make_console(stderr=True)
    return Progress(
        *Progress.get_default_columns()[:2],
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=hidden or not console.is_terminal,
    )


def _record(solution: Solution) -> dict[str, object]:
    return {
        "moves": [str(move) for move in solution.moves],
        "lower_bound": solution.lower_bound,
        "optimal": solution.optimal,
    }


def _summary(solution: Solution) -> Text:
    if not solution.moves:
        return Text("already won", "bold green")
    length = counted(len(solution.moves), "move")
    if solution.optimal:
        return Text.assemble((length, "bold green"), ", proved the fewest")
    bound = f", the best found; no win has fewer than {solution.lower_bound}"
    return Text.assemble((length, "bold yellow"), bound)


def print_moves(console: Console, position: Round, moves: Iterable[Move]) -> None:
    cells = []
    for number, move in enumerate(moves, 1):
        ring = ring_text(
            position.top_ring(move.giver, move.finger), plain=console.options.ascii_only
        )
        cells.append(Text.assemble((f"{number:>3} ", "dim"), ring, f" {move}"))
        position = position.apply(move)
    console.print(Columns(cells, column_first=True, padding=(0, 2)))
    console.print()
