"""Best play drawn for a terminal: a row for each rotation, a column for each position."""

from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from ringtable.carousel import Move, Ride
from ringtable.carousel.solver.search import Solver

_ROWS_AT_EACH_END = 6
_CELL_WIDTH = 5
_GOLD = "GOLD"
_TAKER = "."
"""The drawing is plain ASCII, so that every console shows the same."""
_STYLES = {_GOLD: "bold yellow", _TAKER: "dim", "T": "green", "P": "bold cyan"}
_KEY = f"T take   P pass   C claim   {_TAKER} a Taker takes"


@dataclass(slots=True)
class _Row:
    rotation: int
    rings: int
    cells: list[str] = field(default_factory=list)

    def draw(self) -> Text:
        line = Text(f"{self.rotation:>8} {self.rings:>6} ")
        for cell in self.cells:
            line.append(cell.rjust(_CELL_WIDTH), _STYLES.get(cell, "bold magenta"))
        return line


def print_best_play(console: Console, start: Ride) -> None:
    solver = Solver(start.setup)
    rows = _rows(solver, start)
    columns = "".join(f"{n:>{_CELL_WIDTH}}" for n in range(1, start.setup.positions + 1))
    console.print(f"Rotation  Rings {columns}", style="bold", soft_wrap=True)
    hidden = rows[_ROWS_AT_EACH_END:-_ROWS_AT_EACH_END]
    if len(hidden) > _ROWS_AT_EACH_END:
        lines = [
            *map(_Row.draw, rows[:_ROWS_AT_EACH_END]),
            _gap(hidden),
            *map(_Row.draw, rows[-_ROWS_AT_EACH_END:]),
        ]
    else:
        lines = [row.draw() for row in rows]
    if start.setup.can_be_endless and solver.outcome(start).endless:
        lines.append(Text("     ... and so on, for ever", "dim"))
    console.print(Text("\n").join([*lines, Text(_KEY, "dim")]), soft_wrap=True)


def _rows(solver: Solver, start: Ride) -> list[_Row]:
    rows: list[_Row] = []
    for ride, move in solver.best_play(start):
        if move is Move.CLAIM:
            rows[-1].cells[-1] += move
            continue
        if ride.position == 1:
            rows.append(_Row(ride.rotation, ride.rings_remaining))
        silver = _TAKER if ride.takers_turn else move.value
        rows[-1].cells.append(_GOLD if ride.rings_remaining == 1 else silver)
    return rows


def _gap(hidden: list[_Row]) -> Text:
    passes = sum(row.cells.count(Move.PASS) for row in hidden)
    return Text(f"     ... {len(hidden)} more rotations; passes in them: {passes}", "dim")
