"""What every command writes: JSON lines, text for people, and the message for bad input."""

import io
import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console

BAD_INPUT = 2


def tolerate_any_encoding() -> None:
    """A character that the console lacks must never end the program."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def make_console(*, stderr: bool = False) -> Console:
    """A console that prints strings as they are, because they may hold users' text."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(record: Mapping[str, object]) -> None:
    typer.echo(json.dumps(record))


def fail(message: str) -> NoReturn:
    """Say on standard error what is wrong with the input, and exit."""
    make_console(stderr=True).print(f"Error: {message}", style="red", soft_wrap=True)
    raise typer.Exit(BAD_INPUT)


def fail_to_write(path: Path, error: OSError) -> NoReturn:
    fail(f"cannot write {str(path)!r}: {error.strerror}")
