"""What each address may do, and a count of what goes on."""

from collections import Counter

from aiohttp import web

from ringtable import limits
from ringtable.server.addresses import Reach
from ringtable.server.clock import Clock
from ringtable.server.collector import Sweeper
from ringtable.server.meters import Allowances, Places
from ringtable.server.visitors import Visitor
from ringtable.tables.base import Refusal, RefusalError


class Gate:
    """Its methods raise RefusalError."""

    def __init__(self, reach: Reach, clock: Clock) -> None:
        self.sockets = Places(Refusal.TOO_MANY_SOCKETS, limits.MAX_SOCKETS_AN_ADDRESS)
        self.searches = Places(
            Refusal.BUSY, limits.MAX_SEARCHES_AN_ADDRESS, limits.MAX_WAITING_SEARCHES
        )
        self.sweeper = Sweeper()
        self.messages = 0
        self.refusals = Counter[str]()
        self.has_warned_of_proxy = False
        self._reach = reach
        self._requests = Allowances(limits.REQUESTS, clock)
        self._new_tables = Allowances(limits.NEW_TABLES, clock)
        self._wrong_codes = Allowances(limits.WRONG_CODES, clock)

    def admit(self, request: web.Request) -> str:
        """Every request that costs more than a file begins here. Returns the address."""
        visitor = Visitor.of(request, self._reach)
        if not visitor.comes_from_our_page(request, self._reach):
            raise RefusalError(Refusal.WRONG_ORIGIN, "a proxy must pass Host on; or --public-url")
        if not self._requests.take(visitor.address):
            raise RefusalError(Refusal.TOO_FAST)
        return visitor.address

    def note_new_table(self, address: str) -> None:
        if not self._new_tables.take(address):
            raise RefusalError(Refusal.TOO_MANY_TABLES)

    def note_code(self, address: str, *, exists: bool) -> None:
        """After too many wrong codes a right one is refused too, or it would give itself away."""
        if self._wrong_codes.is_spent(address):
            raise RefusalError(Refusal.TOO_MANY_GUESSES)
        if not exists:
            self._wrong_codes.take(address)
