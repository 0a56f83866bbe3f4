"""The leases that this process holds. A gathering and its tables share one."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from ringtable.core.codes import without_number
from ringtable.store.interface import ConflictError, Lease, LogStore


class HeldLease:
    """It is given back when its last user lets go."""

    def __init__(self, lease: Lease, on_end: Callable[[], None]) -> None:
        self.lease = lease
        self._on_end = on_end
        self._has_ended = False
        self._users: list[Callable[[], None]] = []

    def require_held(self) -> None:
        if self._has_ended:
            raise ConflictError(f"The lease of {self.lease.code} has ended.")

    def use(self, on_lost: Callable[[], None]) -> None:
        """Raises ConflictError."""
        self.require_held()
        self._users.append(on_lost)

    def let_go(self, on_lost: Callable[[], None]) -> None:
        if on_lost in self._users:
            self._users.remove(on_lost)
            if not self._users:
                self.end()

    def end(self) -> None:
        """What its users have in memory may be out of date, so they all have to go."""
        if not self._has_ended:
            self._has_ended = True
            users, self._users = self._users, []
            for on_lost in users:
                on_lost()
            self._on_end()


class Leases:
    def __init__(self, store: LogStore) -> None:
        self._store = store
        self._held: dict[str, HeldLease] = {}
        self._turns: dict[str, asyncio.Lock] = {}
        self._asking = Counter[str]()
        store.on_leases_lost(self._end_all)

    @asynccontextmanager
    async def holding(self, code: str) -> AsyncIterator[HeldLease | None]:
        """For the block, and for whoever begins to `use` it there. None if there is no such log.

        Raises StoreError.
        """

        def user() -> None:
            """A write in the block finds out by itself."""

        if (held := await self._acquire(without_number(code))) is None:
            yield None
            return
        held.use(user)
        try:
            yield held
        except ConflictError:
            held.end()
            raise
        finally:
            held.let_go(user)

    async def _acquire(self, code: str) -> HeldLease | None:
        """One at a time for a code, since a second lease would end the first."""
        self._asking[code] += 1
        try:
            async with self._turns.setdefault(code, asyncio.Lock()):
                if code not in self._held and (lease := await self._store.acquire(code)):
                    self._held[code] = HeldLease(lease, partial(self._release, lease))
                return self._held.get(code)
        finally:
            self._asking[code] -= 1
            if not self._asking[code]:
                del self._asking[code], self._turns[code]

    def _release(self, lease: Lease) -> None:
        del self._held[lease.code]
        self._store.release(lease)

    def _end_all(self) -> None:
        for held in list(self._held.values()):
            held.end()
