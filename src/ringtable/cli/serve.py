"""`ringtable serve`: start the server, and show how phones get to it."""

import logging
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Any

import typer

from ringtable.cli.locations import Database, DataFolder, chosen_location
from ringtable.cli.qr import draw_qr
from ringtable.cli.urls import checked_url
from ringtable.core.console.options import whole_option
from ringtable.core.console.output import fail, make_console
from ringtable.store.opening import Location

DEFAULT_PORT = 8642

_PUBLIC_WARNING = (
    "Your tables are now public. Anybody who has the link can open one, and can watch or join "
    "any whose code they know or guess. Their play passes through Cloudflare."
)

_port = partial(whole_option, 0, 65535)


def _option(name: str, meaning: str, kind: Callable[..., Any] = typer.Option) -> Any:
    return kind(envvar=f"RINGTABLE_{name}", help=meaning)


def serve(
    host: Annotated[str, _option("HOST", "The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int, _option("PORT", "The port to listen on; 0 picks a free one.", _port)
    ] = DEFAULT_PORT,
    data: DataFolder = None,
    database: Database = None,
    node_url: Annotated[
        str | None,
        _option("NODE_URL", "Where the other nodes reach this one, if the guess is wrong."),
    ] = None,
    public_url: Annotated[
        str | None,
        _option("PUBLIC_URL", "The address for links and QR codes, if the guess is wrong."),
    ] = None,
    share: Annotated[
        bool, _option("SHARE", "Also offer a public HTTPS link, through cloudflared.")
    ] = False,
    trusted_proxy: Annotated[
        list[str] | None,
        _option("TRUSTED_PROXY", "An address or network whose X-Forwarded headers are believed."),
    ] = None,
    metrics_port: Annotated[
        int | None, _option("METRICS_PORT", "A port for Prometheus to read.", _port)
    ] = None,
    metrics_host: Annotated[
        str, _option("METRICS_HOST", "The address on which metrics are offered.")
    ] = "127.0.0.1",
) -> None:
    """Serve both games to the phones on this network."""
    # Imported here, so that the other commands start without aiohttp.
    from ringtable.server import run
    from ringtable.server.addresses import ServerAddress

    if share and public_url:
        fail("--share and --public-url both set the address in links. Leave one of them out.")
    proxies = tuple(map(_checked_network, " ".join(trusted_proxy or ()).replace(",", " ").split()))
    public = checked_url("--public-url", public_url) if public_url else None
    if node_url and not database:
        fail("--node-url is for one of several nodes, so it needs --database.")
    for_nodes = checked_url("--node-url", node_url) if node_url else None
    address = ServerAddress(_bare(host), public, proxies, node_url=for_nodes)
    metrics = None if metrics_port is None else (_bare(metrics_host), metrics_port)
    location = chosen_location(data, database)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("ringtable").setLevel(logging.INFO)
    try:
        run.serve(
            address,
            port,
            location,
            metrics,
            lambda bound: _invite(address.urls(bound), location, share=share),
            _invite_publicly if share else None,
        )
    except run.StartError as error:
        fail(str(error))


def _bare(host: str) -> str:
    """An IPv6 address is often typed in the brackets that it has in a link."""
    return host.strip().removeprefix("[").removesuffix("]")


def _checked_network(typed: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(typed, strict=False)
    except ValueError:
        fail(f"--trusted-proxy {typed!r} should look like 127.0.0.1, ::1 or 10.0.0.0/8")


def _invite(urls: list[str], location: Location, *, share: bool) -> None:
    best, *others = urls
    console = make_console()
    console.print("Ringtable is open. Scan this with a phone on the same Wi-Fi:\n", style="bold")
    console.print(draw_qr(best, console.encoding), soft_wrap=True)
    console.print(f"\nOr open {best}", style="bold", soft_wrap=True)
    if others:
        console.print(f"If that does not load, try {', '.join(others)}", soft_wrap=True)
    console.print(f"Games are kept in {location}. Ctrl-C stops the server.", soft_wrap=True)
    if share:
        console.print("Asking cloudflared for a public link...")


def _invite_publicly(link: str) -> None:
    console = make_console()
    console.print("\nFor friends far away:\n", style="bold")
    console.print(draw_qr(link, console.encoding), soft_wrap=True)
    console.print(f"\nOr send them {link}", style="bold", soft_wrap=True)
    console.print("It may take a moment to load. Invitations now use it too.", soft_wrap=True)
    console.print(_PUBLIC_WARNING, style="bold yellow", soft_wrap=True)
