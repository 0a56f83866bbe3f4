"""This node's place among the others. One renewal keeps all its leases, and all end at once."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Set
from contextlib import suppress

from ringtable.core.clock import Clock, sleep
from ringtable.store.interface import (
    ConflictError,
    HeldElsewhereError,
    Lease,
    StoreAwayError,
    StoreError,
)
from ringtable.store.postgres.lease_statements import LEASE_MS, LeaseStatements
from ringtable.store.postgres.schema import newest_format

RENEW_MS = 500
GIVE_UP_MS = 5_000
"""Without a renewal. Its players then have to look for another node."""
_CLAIMS = 3
"""Enough to expel a dead holder, and to lose the race for its log to another node."""

log = logging.getLogger(__name__)


class Membership:
    """The node's own clock only makes it give up early. No write depends on that."""

    def __init__(self, statements: LeaseStatements, clock: Clock) -> None:
        self.id: int | None = None
        """A new one after each loss."""
        self.secret = secrets.token_urlsafe()
        self.format = newest_format()
        """The database's, which a newer node may raise."""
        self.on_loss: Callable[[], None] = lambda: None
        self._statements = statements
        self._clock = clock
        self._renewed_at = 0
        self._trouble: str | None = None
        self._released: list[Lease] = []
        self._renewing: asyncio.Task[None] | None = None
        self._releasing: asyncio.Task[None] | None = None

    async def join(self, url: str, on_renewal: Callable[[Set[int]], None]) -> None:
        await self._renew(url, on_renewal)
        self._renewing = asyncio.create_task(self._keep_renewing(url, on_renewal))

    def require_current(self) -> int:
        """Returns the node's id. Raises StoreAwayError."""
        if self.id is None or self._clock.now() - self._renewed_at > LEASE_MS:
            raise StoreAwayError(self._trouble or "This node holds no place in the database.")
        return self.id

    async def acquire(self, code: str) -> Lease | None:
        node = self.require_current()
        for _ in range(_CLAIMS):
            try:
                if (claim := await self._statements.claim(node, code)) is None:
                    return None
            except ConflictError:  # This node's row, or the log's, has just been deleted.
                continue
            if node != self.id:
                break
            if claim.lease:
                return claim.lease
            if claim.holder and not claim.has_expired:
                raise HeldElsewhereError(claim.holder)
            if claim.holder:
                await self._statements.expel(claim.holder.id)
        raise StoreAwayError(f"This node cannot take {code} now.")

    def release(self, lease: Lease) -> None:
        if self.id is not None:
            self._released.append(lease)
            self._releasing = self._releasing or asyncio.create_task(self._release_all())

    async def leave(self) -> None:
        if tasks := [task for task in (self._renewing, self._releasing) if task]:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        if (node := self.id) is not None:
            self._lose_all()
            try:
                await self._statements.leave(node)
            except StoreError as error:
                log.warning("%s This node's leases have to run out instead.", error)

    async def _keep_renewing(self, url: str, on_renewal: Callable[[Set[int]], None]) -> None:
        while True:
            await sleep(self._clock, RENEW_MS)
            try:
                await self._renew(url, on_renewal)
            except StoreError as error:
                if not self._trouble:
                    log.error("%s Moves wait.", error)
                self._trouble = str(error)
                if self.id is not None and self._clock.now() - self._renewed_at > GIVE_UP_MS:
                    log.warning("This node has let go of its tables until the database is back.")
                    self._lose_all()

    async def _renew(self, url: str, on_renewal: Callable[[Set[int]], None]) -> None:
        while True:
            if self.id is None:
                self.id = await self._statements.join(url, self.secret)
            asked_at = self._clock.now()
            if renewal := await self._statements.renew(self.id):
                break
            log.warning("This node was taken for dead, and others have its tables. It joins anew.")
            self._lose_all()
        if self._trouble:
            log.info("The database is back.")
        if renewal.format > self.format:
            log.warning("A newer node has upgraded the database. This one opens no more tables.")
        self._renewed_at, self._trouble, self.format = asked_at, None, renewal.format
        on_renewal(set(renewal.alive))

    def _lose_all(self) -> None:
        self.id = None
        self.on_loss()

    async def _release_all(self) -> None:
        while leases := self._released:
            self._released = []
            # If it fails, the others relay to this node, which then takes the log up again.
            with suppress(StoreError):
                await self._statements.release(leases)
        self._releasing = None
