"""The Ring Game's commands that write something to print."""

from collections.abc import Callable
from pathlib import Path
from random import randint
from typing import Annotated, TypeVar

import typer

from ringtable.carousel.cli.json_output import solution_record
from ringtable.carousel.printables.guide import Guide
from ringtable.carousel.printables.kit import DEFAULT_SIZE, SIZES, Kit
from ringtable.carousel.printables.translator import ENGLISH, Language
from ringtable.carousel.printables.worksheet import DEFAULT_COUNT, MAX_COUNT, Worksheet
from ringtable.core.console.options import LARGEST_DRAWN_SEED, JsonFlag, Seed, whole_option
from ringtable.core.console.output import fail, fail_to_write, make_console, print_json
from ringtable.studies.printable import Document

_D = TypeVar("_D", bound=Document)

Out = Annotated[Path, typer.Option(metavar="FILE.html", help="The file to write.")]
PaperLanguage = Annotated[
    Language, typer.Option("--language", "--lang", case_sensitive=False, help="Of the paper.")
]


def worksheet(
    out: Out,
    count: Annotated[int, whole_option(help=f"Exercises, 1 to {MAX_COUNT}.")] = DEFAULT_COUNT,
    seed: Seed = None,
    key: Annotated[bool, typer.Option(help="End with the answer key.")] = True,
    language: PaperLanguage = ENGLISH,
    as_json: JsonFlag = False,
) -> None:
    """Write exercises that rise in difficulty, with an answer key."""
    used = randint(1, LARGEST_DRAWN_SEED) if seed is None else seed
    sheet = _write(out, lambda: Worksheet(used, count, key, language))
    if not as_json:
        _print_written(f"a worksheet from seed {used}", out)
        return
    for exercise in sheet.exercises():
        print_json(solution_record(exercise.solution) | {"kind": exercise.kind, "seed": used})


def kit(
    out: Out,
    positions: Annotated[
        int, whole_option(help=f"Places on the carousel, {SIZES[0]} to {SIZES[-1]}.")
    ] = DEFAULT_SIZE,
    language: PaperLanguage = ENGLISH,
) -> None:
    """Write a carousel to cut out, with riders, rings and cards."""
    _write(out, lambda: Kit(positions, language))
    _print_written(f"a kit for {positions} positions", out)


def guide(out: Out, language: PaperLanguage = ENGLISH) -> None:
    """Write a one-page guide to a lesson of 45 minutes."""
    _write(out, lambda: Guide(language))
    _print_written("the lesson guide", out)


def _write(out: Path, make_document: Callable[[], _D]) -> _D:
    """Bad choices are refused before the file is touched."""
    if str(out) == "-":
        fail("--out needs the name of a file, such as paper.html")
    try:
        document = make_document()
    except ValueError as error:
        fail(str(error))
    html = document.html()
    try:
        out.write_bytes(html)
    except OSError as error:
        fail_to_write(out, error)
    return document


def _print_written(what: str, out: Path) -> None:
    make_console().print(f"Wrote {what} to {out}. Print it from a browser.", soft_wrap=True)
