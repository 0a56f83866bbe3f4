"""Those who ask the same question share one search, and its answer is cached."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from hashlib import sha256

from ringtable.core import limits

_ENTRY_BYTES = 200
"""About what a cached answer takes up besides itself."""


@dataclass
class _Search:
    answer: asyncio.Future[bytes] = field(default_factory=asyncio.Future)
    askers: int = 0
    behind: float = float("inf")

    def try_by(self, attempt: asyncio.Future[bytes]) -> None:
        """The first attempt to end settles it, and the others are cancelled."""
        attempt.add_done_callback(self._settle)
        self.answer.add_done_callback(lambda _: attempt.cancel())

    def _settle(self, attempt: asyncio.Future[bytes]) -> None:
        if attempt.cancelled():
            self.answer.cancel()
        elif error := attempt.exception():
            if not self.answer.done():
                self.answer.set_exception(error)
        elif not self.answer.done():
            self.answer.set_result(attempt.result())


class SharedAnswers:
    """When the cache is full, the longest unused answer is forgotten. A failure is not cached."""

    def __init__(self) -> None:
        self._searches: dict[bytes, _Search] = {}
        self._cached: OrderedDict[bytes, bytes] = OrderedDict()
        self._cached_bytes = 0

    async def get(
        self, question: bytes, find: Callable[[], Awaitable[bytes]], behind: int
    ) -> bytes:
        """`question` holds all that the answer depends on. The last to leave cancels the search.

        Whoever is `behind` fewer searches in the queue than the earlier askers queues too. Or an
        address with a long backlog could delay the daily puzzle for all, by asking for it first.
        """
        key = sha256(question).digest()
        if key in self._cached:
            self._cached.move_to_end(key)
            return self._cached[key]
        search = self._searches.setdefault(key, _Search())
        if behind < search.behind:
            search.behind = behind
            search.try_by(asyncio.ensure_future(find()))
        search.askers += 1
        try:
            answer = await asyncio.shield(search.answer)
        finally:
            search.askers -= 1
            if not search.askers:
                self._searches.pop(key).answer.cancel()
        if key not in self._cached:
            self._cache(key, answer)
        return answer

    def _cache(self, key: bytes, answer: bytes) -> None:
        self._cached[key] = answer
        self._cached_bytes += len(answer) + _ENTRY_BYTES
        while self._cached_bytes > limits.MAX_CACHED_BYTES:
            _, forgotten = self._cached.popitem(last=False)
            self._cached_bytes -= len(forgotten) + _ENTRY_BYTES
