"""Counting against a limit: how often something happens, and how much of it there is at once."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from ringtable.core import limits
from ringtable.core.clock import Clock
from ringtable.core.limits import Rate
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.core.token_bucket import TokenBucket


class BucketsByAddress:
    """One for each address. When there are too many, the longest unused is forgotten."""

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._by_address: OrderedDict[str, TokenBucket] = OrderedDict()

    def is_spent(self, address: str) -> bool:
        bucket = self._by_address.get(address)
        return bucket is not None and bucket.is_spent(self._clock.now())

    def take(self, address: str) -> bool:
        bucket = self._by_address.pop(address, None) or TokenBucket(self._rate)
        self._by_address[address] = bucket
        if len(self._by_address) > limits.MAX_ADDRESSES:
            self._by_address.popitem(last=False)
        return bucket.take(self._clock.now())


class Quota:
    """How many sockets or searches each address has at the moment."""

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
