"""Applies the limits of each address."""

import asyncio

from aiohttp import web

from ringtable.core import limits
from ringtable.core.clock import Clock
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.server.access.quotas import BucketsByAddress, Quota
from ringtable.server.access.visitors import Visitor
from ringtable.server.addresses import ServerAddress
from ringtable.server.workers.queue import Lane

_UPLOAD_TURN_SECONDS = 0.002


class Limiter:
    """Its methods raise RefusalError."""

    def __init__(self, server_address: ServerAddress, clock: Clock) -> None:
        self.sockets = Quota(Refusal.TOO_MANY_SOCKETS, limits.MAX_SOCKETS_AN_ADDRESS)
        self.searches = {
            lane: Quota(Refusal.BUSY, limits.MAX_SEARCHES_AN_ADDRESS, limits.MAX_WAITING_SEARCHES)
            for lane in Lane
        }
        self.has_warned_of_proxy = False
        self._server_address = server_address
        self._requests = BucketsByAddress(limits.REQUESTS, clock)
        self._new_tables = BucketsByAddress(limits.NEW_TABLES, clock)
        self._wrong_codes = BucketsByAddress(limits.WRONG_CODES, clock)
        self._uploads = asyncio.Lock()

    def admit(self, request: web.Request) -> str:
        """Every request that costs more than a file begins here. Returns the address."""
        visitor = Visitor.of(request, self._server_address)
        if not visitor.comes_from_our_page(request, self._server_address):
            raise RefusalError(Refusal.WRONG_ORIGIN, "a proxy must pass Host on; or --public-url")
        if not self._requests.take(visitor.address):
            raise RefusalError(Refusal.TOO_FAST)
        return visitor.address

    async def upload_turn(self) -> None:
        """Large bodies are read one piece at a time in all, with the tables' work in between."""
        async with self._uploads:
            await asyncio.sleep(_UPLOAD_TURN_SECONDS)

    def note_new_table(self, address: str) -> None:
        if not self._new_tables.take(address):
            raise RefusalError(Refusal.TOO_MANY_TABLES)

    def note_code(self, address: str, *, exists: bool) -> None:
        """After too many wrong codes a right one is refused too, or it would give itself away."""
        if self._wrong_codes.is_spent(address):
            raise RefusalError(Refusal.TOO_MANY_GUESSES)
        if not exists:
            self._wrong_codes.take(address)
