"""`ringtable fringers report`"""

import sys
from collections.abc import Iterable, Mapping
from concurrent.futures import BrokenExecutor
from pathlib import Path
from random import randint
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Annotated, Any

import typer
from rich.progress import MofNCompleteColumn, Progress

from ringtable.core.console.list_options import numbers_in, words_in
from ringtable.core.console.options import LARGEST_DRAWN_SEED, Seed, whole_option
from ringtable.core.console.output import fail, fail_to_write, make_console
from ringtable.core.parallel import MAX_CORES, on_cores, usable_cores
from ringtable.core.wording import counted
from ringtable.fringers import CardColour, Level
from ringtable.fringers.bots import Skill
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS
from ringtable.fringers.hourglass import MAX_TIME_RINGS
from ringtable.fringers.report.files import FILE_NAMES, PAGE_NAME, report_files
from ringtable.fringers.report.sweep import DEFAULT_NODES, DEFAULT_ROUNDS, Sample, Sweep

_INTERRUPTED = 130
_MAX_ROUNDS = 10_000


def _list_option(*names: str, such_as: str) -> Any:
    return typer.Option(*names, metavar="LIST", help=f"Such as {such_as}.", show_default="all")


def report(
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where to write; made if need be.")],
    players: Annotated[list[str] | None, _list_option(such_as="3,5 or 4-6")] = None,
    level: Annotated[list[str] | None, _list_option("--level", "--levels", such_as="easy")] = None,
    colour: Annotated[
        list[str] | None,
        _list_option("--colour", "--colours", "--color", "--colors", such_as="green,red"),
    ] = None,
    bling: Annotated[
        bool | None,
        typer.Option(help="Only with the glitter ring, or only without.", show_default="both"),
    ] = None,
    skill: Annotated[
        list[str] | None, _list_option("--skill", "--skills", such_as="novice,steady")
    ] = None,
    time_rings: Annotated[list[str] | None, _list_option(such_as="2-8")] = None,
    rounds: Annotated[
        int, whole_option(least=1, most=_MAX_ROUNDS, help="Deals for each set-up.")
    ] = DEFAULT_ROUNDS,
    nodes: Annotated[
        int, whole_option(least=0, help="Positions searched for each deal's par.")
    ] = DEFAULT_NODES,
    seed: Seed = None,
    cores: Annotated[
        int | None,
        whole_option(least=1, most=MAX_CORES, help="How many to use.", show_default="all"),
    ] = None,
) -> None:
    """Sweep the settings, and write par and the bots' win rates as CSV and as a page of charts."""
    sweep = Sweep(
        players=numbers_in(players, "--players", range(MIN_PLAYERS, MAX_PLAYERS + 1)),
        levels=words_in(level, "--level", Level),
        colours=words_in(colour, "--colour", CardColour),
        bling=(False, True) if bling is None else (bling,),
        skills=words_in(skill, "--skill", Skill),
        time_rings=numbers_in(time_rings, "--time-rings", range(1, MAX_TIME_RINGS + 1)),
        rounds=rounds,
        nodes=nodes,
        seed=randint(1, LARGEST_DRAWN_SEED) if seed is None else seed,
    )
    _prepare(out)
    try:
        with on_cores(sweep.sample, sweep.jobs(), min(cores or usable_cores(), sweep.size)) as run:
            samples = _collect(run, sweep.size)
    except KeyboardInterrupt:
        make_console(stderr=True).print("Stopped. No file was written.")
        raise typer.Exit(_INTERRUPTED) from None
    except BrokenExecutor:
        sys.exit("Error: a worker process was killed. No file was written.")
    _save(out, report_files(sweep, samples))
    make_console().print(
        f"Wrote a report on {counted(sweep.size, 'deal')} from seed {sweep.seed}."
        f" Open {out / PAGE_NAME} in a browser; the CSV files are beside it.",
        soft_wrap=True,
    )


def _prepare(folder: Path) -> None:
    """Make the folder, and fail before the long sweep if its files cannot be written."""
    if str(folder) == "-":
        fail("--out needs the name of a folder, such as report")
    try:
        if folder.is_file():
            fail(f"--out needs a folder, and {str(folder)!r} is a file")
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        fail_to_write(folder, error)
    for path in (folder / name for name in FILE_NAMES):
        try:
            if path.exists():
                path.open("ab").close()
        except OSError as error:
            fail_to_write(path, error)


def _collect(run: Iterable[Sample], size: int) -> list[Sample]:
    """Shows a progress bar in a terminal, and otherwise a line at each tenth."""
    errors = make_console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    samples: list[Sample] = []
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=size)
        for done, sample in enumerate(run, 1):
            samples.append(sample)
            bar.advance(task)
            if bar.disable and done * 10 // size > (done - 1) * 10 // size:
                errors.print(f"Played {done} of {counted(size, 'deal')}.")
    return samples


def _save(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes drafts first, so that a full disk leaves an earlier report whole."""
    with TemporaryDirectory(dir=folder) as drafts:
        for name, content in files.items():
            Path(drafts, name).write_bytes(content)
        for name in files:
            Path(drafts, name).replace(folder / name)
