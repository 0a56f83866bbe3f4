"""Starting and stopping the server."""

import asyncio
import errno
import gc
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random, SystemRandom

from aiohttp import web

from ringtable.server.addresses import Reach
from ringtable.server.app import create_app
from ringtable.server.clock import Clock, SystemClock
from ringtable.server.pages import PageMissingError
from ringtable.server.services import Services
from ringtable.store.interface import StoreError
from ringtable.store.sqlite import SqliteStore

_SHUTDOWN_SECONDS = 2


class StartError(Exception):
    """The server cannot start. The message names the remedy."""


@asynccontextmanager
async def running_server(
    reach: Reach, port: int, data: Path, clock: Clock, rng: Random
) -> AsyncIterator[int]:
    """Serve for as long as the block lasts. Yields the port, which 0 leaves to the system."""
    services = Services(SqliteStore(data), clock, rng)
    try:
        app = create_app(services, reach)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
        await runner.setup()
        try:
            await _listen(runner, reach.host, port)
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()
    finally:
        await services.close()


def serve(reach: Reach, port: int, data: Path, on_ready: Callable[[int], None]) -> None:
    """Serve until Ctrl-C or SIGTERM."""

    async def until_stopped() -> None:
        stop = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has no signal handlers on its loop.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        async with running_server(reach, port, data, SystemClock(), SystemRandom()) as bound_port:
            _calm_the_collector()
            on_ready(bound_port)
            await stop.wait()

    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_fastest_loop) as runner:
            runner.run(until_stopped())
    except (StoreError, PageMissingError) as error:
        raise StartError(str(error)) from error


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartError(
                f"Port {port} is taken. Stop what uses it, or choose another with --port."
            ) from error
        raise StartError(
            f"Cannot listen on {host}, port {port} ({error.strerror}). Check --host and --port."
        ) from error


def _calm_the_collector() -> None:
    """By default it takes the moves in flight for growth, and walks every table again and again."""
    gc.freeze()
    gc.set_threshold(30_000, 5, 5)


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()
