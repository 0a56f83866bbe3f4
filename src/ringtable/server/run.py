"""Starting and stopping the server."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from random import Random, SystemRandom

from aiohttp import web
from aiohttp.http import HttpProcessingError

from ringtable.core.clock import Clock, SystemClock
from ringtable.core.precomputed import load_results
from ringtable.games import GAMES
from ringtable.live.services import Services
from ringtable.plugins.game_set import GameSet
from ringtable.server.addresses import ServerAddress, is_both_families
from ringtable.server.app import create_app
from ringtable.server.built_page import PageMissingError, read_precomputed
from ringtable.server.cluster.peers import Peers
from ringtable.server.cluster.routing import Cluster
from ringtable.server.context import GATHERINGS
from ringtable.server.garbage import collect_garbage_rarely
from ringtable.server.share.tunnel import sharing
from ringtable.server.workers.queue import SearchQueues
from ringtable.store.interface import StoreError
from ringtable.store.opening import Location, open_database, open_folder

_SHUTDOWN_SECONDS = 2
_KEEPALIVE_SECONDS = 75
_BACKLOG = 1_024  # After a restart, every phone comes back at once.
_GIL_SECONDS = 0.0005
"""A loop that is never idle lets go of the GIL too briefly for the store's thread to get it."""
_OPEN_FILES = (65_536, 10_240)  # macOS refuses more than the second.

log = logging.getLogger(__name__)


class StartError(Exception):
    """The server cannot start. The message names the remedy."""


@asynccontextmanager
async def running_server(
    server_address: ServerAddress,
    port: int,
    data: Location,
    clock: Clock,
    rng: Random,
    metrics: tuple[str, int] | None = None,
    games: GameSet = GAMES,
    on_public_link: Callable[[str], None] | None = None,
) -> AsyncIterator[int]:
    """Serve for as long as the block lasts. Yields the port, which 0 leaves to the system.

    With `on_public_link`, it also serves through a tunnel.
    """
    async with AsyncExitStack() as stack:
        if isinstance(data, Path):
            store, cluster = open_folder(data), None
        else:
            store = await open_database(data)
            cluster = Cluster(store, Peers())
            stack.push_async_callback(cluster.peers.http.close)
            server_address = replace(server_address, relay_secret=store.secret)
        stack.push_async_callback(store.close)
        queues = stack.enter_context(closing(SearchQueues.start(clock)))
        services = Services(games, store, clock, rng, queues.bots, queues.analysis)
        app = create_app(services, store, queues, server_address, cluster)
        if metrics:
            listener = _listening(_metrics_app(app), *metrics, options="--metrics-")
            bound = _port_of(await stack.enter_async_context(listener))
            log.info("Metrics are at /metrics on %s, port %d.", metrics[0], bound)
        runner = await stack.enter_async_context(_listening(app, server_address.host, port))
        bound = _port_of(runner)
        if cluster:
            await cluster.store.join(
                url := server_address.url_for_nodes(bound), cluster.peers.note_alive
            )
            log.info("Other nodes reach this one at %s.", url)
        app[GATHERINGS].keep_sweeping()
        if on_public_link:
            tunnel = sharing(runner, server_address.tunnel, clock, on_public_link)
            await stack.enter_async_context(tunnel)
        yield bound


def serve(
    server_address: ServerAddress,
    port: int,
    data: Location,
    metrics: tuple[str, int] | None,
    on_ready: Callable[[int], None],
    on_public_link: Callable[[str], None] | None = None,
) -> None:
    """Serve until Ctrl-C or SIGTERM."""

    async def until_stopped() -> None:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has no signal handlers on its loop.
            for number in signal.SIGINT, signal.SIGTERM:
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        clock, rng = SystemClock(), SystemRandom()
        server = running_server(
            server_address, port, data, clock, rng, metrics, on_public_link=on_public_link
        )
        async with server as bound_port:
            log.info("Ringtable %s has started on port %d.", version("ringtable"), bound_port)
            collect_garbage_rarely()
            on_ready(bound_port)
            await stop.wait()

    _allow_many_open_files()
    sys.setswitchinterval(_GIL_SECONDS)
    logging.getLogger("aiohttp.server").addFilter(_is_not_a_bad_request)
    try:
        load_results(read_precomputed())
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop) as runner:
            runner.run(until_stopped())
    except (StoreError, PageMissingError) as error:
        raise StartError(str(error)) from error
    log.info("Ringtable has stopped.")


@asynccontextmanager
async def _listening(
    app: web.Application, host: str, port: int, options: str = "--"
) -> AsyncIterator[web.AppRunner]:
    runner = web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=_SHUTDOWN_SECONDS,
        keepalive_timeout=_KEEPALIVE_SECONDS,
        auto_decompress=False,  # A small body must not unpack into a huge one.
    )
    await runner.setup()
    try:
        try:
            await _site(runner, host, port).start()
        except OSError as error:
            raise StartError(_why_not_listening(error, host, port, options)) from error
        yield runner
    finally:
        await runner.cleanup()


def _port_of(runner: web.AppRunner) -> int:
    """With port 0 each socket has its own, and the IPv4 one, a mere pair, is advertised."""
    return int(min(runner.addresses, key=len)[1])


def _site(runner: web.AppRunner, host: str, port: int) -> web.BaseSite:
    if not is_both_families(host):
        return web.TCPSite(runner, host, port, backlog=_BACKLOG)
    if not socket.has_dualstack_ipv6():
        raise OSError(errno.EAFNOSUPPORT, "this system cannot serve IPv6 together with IPv4")
    # asyncio would make the socket IPv6 only.
    listener = socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=True)
    return web.SockSite(runner, listener, backlog=_BACKLOG)


def _why_not_listening(error: OSError, host: str, port: int, options: str) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is taken. Stop what uses it, or choose another with {options}port."
    remedy = f"Check {options}host and {options}port."
    return f"Cannot listen on {host}, port {port} ({error.strerror}). {remedy}"


def _metrics_app(watched: web.Application) -> web.Application:
    try:
        from ringtable.server.metrics import metrics_app
    except ImportError as error:
        raise StartError(
            "--metrics-port needs the extra `metrics`. Install Ringtable as `ringtable[metrics]`, "
            "or start it with `uv run --extra metrics ringtable`."
        ) from error
    return metrics_app(watched)


def _allow_many_open_files() -> None:
    """Each socket is one, and the usual limit is 256 or 1,024."""
    try:
        import resource
    except ImportError:  # Windows has no such limit.
        return
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in sorted({*_OPEN_FILES, min(most, max(_OPEN_FILES))}, reverse=True):
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return


def _is_not_a_bad_request(record: logging.LogRecord) -> bool:
    """aiohttp would log a broken request with its sender, its bytes and a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
