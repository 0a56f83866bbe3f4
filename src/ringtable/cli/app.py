"""The tree of commands, and the entry point."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from ringtable.cli.data import backup, copy
from ringtable.cli.locations import has_stray_url
from ringtable.cli.prune import prune
from ringtable.cli.serve import serve
from ringtable.cli.site import site
from ringtable.core.console.output import BAD_INPUT, tolerate_any_encoding
from ringtable.core.parsing.text import plain
from ringtable.games import GAMES

_HELP_FLAGS = ("-h", "--help")
_VERSION_FLAG = "--version"
_STRAY_URL = "A database's URL goes after --database, or after the --from or --to of copy."

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": _HELP_FLAGS, "token_normalize_func": plain},
)
app.command()(serve)
app.command()(site)
app.command()(backup)
app.command()(copy)
app.command()(prune)
for plugin in GAMES.plugins:
    if plugin.load_cli:
        app.add_typer(plugin.load_cli(), name=plugin.name)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # Slow to import, for every other command.

        typer.echo(f"ringtable {version('ringtable')}")
        raise typer.Exit


@app.callback()
def _root(
    _version: Annotated[
        bool,
        typer.Option(
            _VERSION_FLAG, callback=_show_version, is_eager=True, help="Show the version."
        ),
    ] = False,
) -> None:
    """Fringers and the Ring Game, on everybody's phone. With no command, it serves the games."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line, by default this process's own, and exit with its status."""
    tolerate_any_encoding()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in (*_HELP_FLAGS, _VERSION_FLAG)):
        words.insert(0, "serve")
    if has_stray_url(words):
        typer.echo(f"Error: {_STRAY_URL}", err=True)
        sys.exit(BAD_INPUT)
    try:
        app(words, prog_name="ringtable")
    except OSError as error:
        # A full disk or the like: the machine is at fault, not the input or the program.
        sys.exit(f"Error: {error}")
