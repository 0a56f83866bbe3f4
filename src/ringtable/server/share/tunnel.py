"""Offers the link that `cloudflared` prints, and says what to do when there is none."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from ringtable.core.clock import Alarm, Clock
from ringtable.server.addresses import TunnelEnds
from ringtable.server.share.cloudflared import run_cloudflared

PATIENCE_MS = 30_000
_CTRL_C_SECONDS = 0.5

# It stands alone in a box. Errors name https://api.trycloudflare.com.
_LINK = re.compile(r"(?<!\S)https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?!\S)")
_CONNECTED = "Registered tunnel connection"
_RETRYING = "Retrying connection"
_ERROR = " ERR "

_INSTALL = "Install it from https://github.com/cloudflare/cloudflared, and start Ringtable again."
_RESTART = "Check the internet connection, and start Ringtable again for a new link."
_UNBLOCK = "It keeps trying. Check the internet connection, and that port 7844 is open outwards."

log = logging.getLogger(__name__)


@asynccontextmanager
async def sharing(
    runner: web.AppRunner, ends: TunnelEnds, clock: Clock, on_link: Callable[[str], None]
) -> AsyncIterator[None]:
    """Keep a tunnel for as long as the block lasts, which does not wait for it."""
    # A port of its own tells the tunnel's requests from all others, whatever their headers say.
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    ends.local = host, port = runner.addresses[-1]
    task = asyncio.create_task(_Tunnel(ends, clock, on_link).run(f"http://{host}:{port}"))
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


class _Tunnel:
    def __init__(self, ends: TunnelEnds, clock: Clock, on_link: Callable[[str], None]) -> None:
        self._ends = ends
        self._clock = clock
        self._on_link = on_link
        self._link: str | None = None
        self._last_line = ""
        self._is_connected = False
        self._has_failed_to_connect = False
        self._deadline = self._new_deadline()

    async def run(self, origin: str) -> None:
        try:
            status = await run_cloudflared(origin, self._read)
        except OSError as error:
            self._warn(f"cannot start ({error.strerror or error})", _INSTALL)
            return
        finally:
            self._deadline.cancel()
            self._ends.set_link(None)
        # Ctrl-C reaches cloudflared too, perhaps first. This task is then cancelled here.
        await asyncio.sleep(_CTRL_C_SECONDS)
        self._warn(f"has stopped with status {status}", _RESTART)

    def _read(self, line: str) -> None:
        self._last_line = line
        if not self._link and (found := _LINK.search(line)):
            self._link = found[0]
            self._offer(self._link)
        elif self._link and _CONNECTED in line:
            self._is_connected = True
            self._deadline.cancel()
            self._offer(self._link)
        elif self._is_connected and _RETRYING in line:  # A quick tunnel has only one connection.
            self._is_connected, self._has_failed_to_connect = False, True
            self._deadline = self._new_deadline()
        elif self._link and _ERROR in line:
            self._has_failed_to_connect = True

    def _new_deadline(self) -> Alarm:
        return self._clock.call_at(self._clock.now() + PATIENCE_MS, self._check_progress)

    def _offer(self, link: str) -> None:
        if not self._ends.link:
            self._ends.set_link(link)
            self._on_link(link)

    def _check_progress(self) -> None:
        """It prints the link before it connects, and behind a firewall it tries for ever."""
        if not self._link or self._has_failed_to_connect:
            self._ends.set_link(None)
            self._warn(f"has not connected in {PATIENCE_MS // 1000} s", _UNBLOCK)

    def _warn(self, problem: str, remedy: str) -> None:
        log.warning(
            "There is no public link, because cloudflared %s. %s "
            "Phones on this network can still play, at the local address.%s",
            problem,
            remedy,
            self._last_line and f"\nIts last line was: {self._last_line}",
        )
