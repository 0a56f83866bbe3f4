"""Keeps a quiet socket open through proxies, and notices a dead one.

aiohttp's own heartbeat rounds to whole seconds, so that with thousands of sockets hundreds of pings
go at once and hold the moves up.
"""

import asyncio

from ringtable.server.screen import Screen

BEAT_SECONDS = 2
_BEATS_BEFORE_A_PING = 3
_BEATS_BEFORE_GIVING_UP = 5
"""Two after the ping, so that a stall of the server itself cannot use up the time to answer."""


class Heartbeat:
    """On the real clock, because it is the network that it waits for."""

    def __init__(self, screen: Screen) -> None:
        self.silent_beats = 0
        """To be set to 0 whenever anything arrives."""
        self._screen = screen
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(BEAT_SECONDS, self._beat)

    def stop(self) -> None:
        self._timer.cancel()

    def _beat(self) -> None:
        self.silent_beats += 1
        if self.silent_beats == _BEATS_BEFORE_A_PING:
            self._screen.ping()
        elif self.silent_beats == _BEATS_BEFORE_GIVING_UP:
            self._screen.cut_off()
        self._timer = self._loop.call_later(BEAT_SECONDS, self._beat)
