"""The other nodes: how to call them, and when to stop waiting for one."""

import asyncio
from collections.abc import AsyncIterator, Set
from contextlib import asynccontextmanager

import aiohttp

from ringtable.store.interface import Holder

_CONNECT_SECONDS = 2


class Peers:
    def __init__(self) -> None:
        self.is_leaving = False
        self.last_trouble = ""
        self.http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_SECONDS),
        )
        self._waiting: dict[int, set[asyncio.Timeout]] = {}

    @asynccontextmanager
    async def while_alive(self, holder: Holder) -> AsyncIterator[None]:
        """Ends the block once that node has gone. A frozen one would never close its sockets."""
        timeout = asyncio.timeout(0 if self.is_leaving else None)
        waiting = self._waiting.setdefault(holder.id, set())
        try:
            async with timeout:
                waiting.add(timeout)
                try:
                    yield
                finally:
                    waiting.discard(timeout)
        except TimeoutError:
            if not timeout.expired():  # It is a connection's own.
                raise

    def note_alive(self, alive: Set[int]) -> None:
        for gone in self._waiting.keys() - alive:
            for timeout in self._waiting.pop(gone):
                if not timeout.expired():
                    timeout.reschedule(0)

    def leave(self) -> None:
        """Cuts every relay, so that its phone looks for another node."""
        self.is_leaving = True
        self.note_alive(frozenset())
