"""One commit for all the appends that have queued. While the database is away, they wait."""

import asyncio
from typing import NamedTuple

from ringtable.core.clock import Clock, sleep
from ringtable.store.interface import ConflictError, NotStoredError, StoreAwayError, StoreError
from ringtable.store.postgres.log_statements import Append, LogStatements
from ringtable.store.postgres.membership import Membership

RETRY_MS = 100
_MOST_APPENDS_A_COMMIT = 128


class _Queued(NamedTuple):
    append: Append
    stored: asyncio.Future[None]

    def fail(self, error: StoreError | None = None) -> None:
        if not self.stored.done():
            lost = ConflictError(f"This node no longer holds the end of {self.append.code}.")
            self.stored.set_exception(error or lost)

    def succeed(self) -> None:
        if not self.stored.done():
            self.stored.set_result(None)


class Appender:
    def __init__(self, statements: LogStatements, membership: Membership, clock: Clock) -> None:
        self._statements = statements
        self._membership = membership
        self._clock = clock
        self._queued: list[_Queued] = []
        """Those under way come first."""
        self._draining: asyncio.Task[None] | None = None
        membership.loss_listeners.append(self._abandon)

    def append(self, append: Append) -> asyncio.Future[None]:
        queued = _Queued(append, asyncio.Future())
        if self._membership.id is None:
            queued.fail()
        else:
            self._queued.append(queued)
            self._draining = self._draining or asyncio.create_task(self._drain())
        return queued.stored

    async def finish(self) -> None:
        if self._draining:
            await asyncio.wait([self._draining])

    def _abandon(self) -> None:
        if self._draining:
            self._draining.cancel()
        for each in self._queued:
            each.fail()
        self._queued, self._draining, self._membership.writing_since = [], None, None

    async def _drain(self) -> None:
        while batch := self._queued[:_MOST_APPENDS_A_COMMIT]:
            self._membership.writing_since = self._clock.now()
            await self._commit(batch, was_sent=False)
            del self._queued[: len(batch)]
        self._draining = self._membership.writing_since = None

    async def _commit(self, batch: list[_Queued], *, was_sent: bool) -> None:
        """`was_sent`: an earlier try got no answer, so it may have been stored, or may yet be."""
        while batch := [each for each in batch if not each.stored.done()]:
            try:
                await self._try(batch, was_sent=was_sent)
            except StoreAwayError:
                was_sent = True
                await sleep(self._clock, RETRY_MS)
            except StoreError as error:
                if len(batch) > 1:  # Alone, only the append that is at fault fails.
                    for each in batch:
                        await self._commit([each], was_sent=was_sent)
                elif was_sent and isinstance(error, NotStoredError):
                    batch[0].fail(StoreError(str(error)))
                else:
                    batch[0].fail(error)

    async def _try(self, batch: list[_Queued], *, was_sent: bool) -> None:
        added = await self._statements.append([each.append for each in batch])
        for each, is_added in zip(batch, added, strict=True):
            if is_added or (was_sent and await self._statements.has_added(each.append)):
                each.succeed()
            else:
                each.fail()
