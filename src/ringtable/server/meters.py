"""Counting against a limit: how often something happens, and how much of it there is at once."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from ringtable import limits
from ringtable.limits import Rate
from ringtable.server.clock import Clock
from ringtable.tables.base import Refusal, RefusalError


class Allowance:
    """A token bucket, kept as the moment at which it is full again."""

    __slots__ = ("_every_ms", "_full_at", "_slack_ms")

    def __init__(self, rate: Rate) -> None:
        self._every_ms = rate.every_ms
        self._slack_ms = (rate.burst - 1) * rate.every_ms
        self._full_at = 0

    def is_spent(self, now: int) -> bool:
        return self._full_at - now > self._slack_ms

    def take(self, now: int) -> bool:
        if self.is_spent(now):
            return False
        self._full_at = max(self._full_at, now) + self._every_ms
        return True


class Allowances:
    """One for each address. When there are too many, the longest unused is forgotten."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def is_spent(self, address: str) -> bool:
        allowance = self._by_address.get(address)
        return allowance is not None and allowance.is_spent(self._clock.now())

    def take(self, address: str) -> bool:
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > limits.MAX_ADDRESSES:
            self._by_address.popitem(last=False)
        return allowance.take(self._clock.now())


class Places:
    """What addresses hold at the moment."""

    def __init__(self, refusal: Refusal, each: int, in_all: float = float("inf")) -> None:
        self.taken = 0
        self._refusal = refusal
        self._each = each
        self._in_all = in_all
        self._held = Counter[str]()

    @contextmanager
    def hold(self, address: str, places: int = 1) -> Iterator[int]:
        """Yields how many the address had before. Raises RefusalError."""
        before = self._held[address]
        if before + places > self._each or self.taken + places > self._in_all:
            raise RefusalError(self._refusal)
        self._add(address, places)
        try:
            yield before
        finally:
            self._add(address, -places)

    def _add(self, address: str, places: int) -> None:
        self.taken += places
        self._held[address] += places
        if not self._held[address]:
            del self._held[address]
