"""Results as Markdown tables, ready for docs/reference/figures.md."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None


def verdict(met: bool | None) -> str:
    return {True: "yes", False: "**no**", None: ""}[met]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Each row appears as soon as it is measured."""
    print(f"### {title}\n")
    _print_row(header)
    _print_row(["---"] * len(header))
    for row in rows:
        _print_row(row)
    print()


def print_rows(title: str, rows: Iterable[Row]) -> None:
    cells = ((row.measure, row.result, row.target, verdict(row.met)) for row in rows)
    print_table(title, ("Measure", "Result", "Target", "Met"), cells)


def _print_row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
