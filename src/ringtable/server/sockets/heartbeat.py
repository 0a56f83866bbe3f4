"""Keeps a quiet socket open through proxies, and notices a dead one.

aiohttp's own heartbeat rounds to whole seconds, so that with thousands of sockets hundreds of pings
go at once and hold the moves up.
"""

import asyncio
from typing import Any

from ringtable.live.connection import Connection
from ringtable.live.live_log import LiveLog

BEAT_SECONDS = 2
_BEATS_BEFORE_A_PING = 3
_BEATS_BEFORE_AN_URGENT_PING = 2
"""Not one: that would ping every player at every beat, however lively they are."""
_BEATS_BEFORE_GIVING_UP = 5
"""Two after the ping, so that a stall of the server itself cannot use up the time to answer."""


class Heartbeat:
    """On the real clock, because it is the network that it waits for."""

    def __init__(self, connection: Connection, live: LiveLog[Any]) -> None:
        self._silent_beats = 0
        self._connection = connection
        self._live = live
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(BEAT_SECONDS, self._beat)

    def hear(self) -> None:
        """To be called whenever anything arrives."""
        self._silent_beats = 0
        self._live.hear(self._connection)

    def stop(self) -> None:
        self._timer.cancel()

    def _is_urgent(self) -> bool:
        is_quiet = self._silent_beats >= _BEATS_BEFORE_AN_URGENT_PING
        return is_quiet and self._live.is_listening_for(self._connection)

    def _beat(self) -> None:
        self._silent_beats += 1
        if self._silent_beats == _BEATS_BEFORE_GIVING_UP:
            self._live.note_silence(self._connection)
            self._connection.disconnect()
        elif self._is_urgent():
            if self._silent_beats > _BEATS_BEFORE_AN_URGENT_PING and self._connection.pinged_at:
                self._live.note_silence(self._connection)
            else:
                self._connection.ping()
        elif self._silent_beats == _BEATS_BEFORE_A_PING:
            self._connection.ping()
        self._timer = self._loop.call_later(BEAT_SECONDS, self._beat)
