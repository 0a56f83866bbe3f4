"""`ringtable serve`: start the server, and show how phones get to it."""

import logging
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ringtable.cli.options import DataFolder, data_folder
from ringtable.cli.output import fail, make_console
from ringtable.cli.qr import draw_qr

DEFAULT_PORT = 8642


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")
    ] = DEFAULT_PORT,
    data: DataFolder = None,
    public_url: Annotated[
        str | None, typer.Option(help="The address for links and QR codes, if the guess is wrong.")
    ] = None,
) -> None:
    """Serve both games to the phones on this network."""
    # Imported here, so that the other commands start without aiohttp.
    from ringtable.server import run
    from ringtable.server.addresses import Reach

    reach = Reach(host, _checked_url(public_url) if public_url else None)
    folder = data_folder(data)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    try:
        run.serve(reach, port, folder, lambda bound: _invite(reach.urls(bound), folder))
    except run.StartError as error:
        fail(str(error))


def _checked_url(typed: str) -> str:
    url = typed.strip().rstrip("/")
    try:
        parts = urlsplit(url)
    except ValueError as error:
        fail(f"--public-url {typed!r} is no address ({error})")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        fail(f"--public-url {typed!r} should look like https://games.example.org")
    return url


def _invite(urls: list[str], folder: Path) -> None:
    best, *others = urls
    console = make_console()
    console.print("Ringtable is open. Scan this with a phone on the same Wi-Fi:\n", style="bold")
    console.print(draw_qr(best, console), soft_wrap=True)
    console.print(f"\nOr open {best}", style="bold", soft_wrap=True)
    if others:
        console.print(f"If that does not load, try {', '.join(others)}", soft_wrap=True)
    console.print(f"Games are kept in {folder}. Ctrl-C stops the server.", soft_wrap=True)
