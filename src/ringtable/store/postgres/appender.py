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
    node: int | None
    stored: asyncio.Future[None]

    def end(self, error: StoreError | None = None) -> None:
        if self.stored.done():
            return
        if error:
            self.stored.set_exception(error)
        else:
            self.stored.set_result(None)


class Appender:
    def __init__(self, statements: LogStatements, membership: Membership, clock: Clock) -> None:
        self._statements = statements
        self._membership = membership
        self._clock = clock
        self._queued: list[_Queued] = []
        self._draining: asyncio.Task[None] | None = None

    def append(self, append: Append) -> asyncio.Future[None]:
        stored: asyncio.Future[None] = asyncio.Future()
        self._queued.append(_Queued(append, self._membership.id, stored))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return stored

    async def finish(self) -> None:
        if self._draining:
            await self._draining

    async def _drain(self) -> None:
        while batch := self._queued[:_MOST_APPENDS_A_COMMIT]:
            del self._queued[: len(batch)]
            await self._commit(batch, was_sent=False)
        self._draining = None

    async def _commit(self, batch: list[_Queued], *, was_sent: bool) -> None:
        """`was_sent`: an earlier try got no answer, so it may have been stored, or may yet be."""
        while batch := self._still_held(batch):
            try:
                await self._try(batch, was_sent=was_sent)
                return
            except StoreAwayError:
                was_sent = True
                await sleep(self._clock, RETRY_MS)
            except StoreError as error:
                if len(batch) > 1:  # Alone, only the append that is at fault fails.
                    for each in batch:
                        await self._commit([each], was_sent=was_sent)
                elif was_sent and isinstance(error, NotStoredError):
                    batch[0].end(StoreError(str(error)))
                else:
                    batch[0].end(error)
                return

    async def _try(self, batch: list[_Queued], *, was_sent: bool) -> None:
        added = await self._statements.append([each.append for each in batch])
        for each, is_added in zip(batch, added, strict=True):
            if is_added:
                each.end()
        for each in [each for each in batch if not each.stored.done()]:
            if was_sent and await self._statements.has_added(each.append):
                each.end()
            else:
                each.end(_lost(each))

    def _still_held(self, batch: list[_Queued]) -> list[_Queued]:
        for each in batch:
            if each.node is None or each.node != self._membership.id:
                each.end(_lost(each))
        return [each for each in batch if not each.stored.done()]


def _lost(queued: _Queued) -> ConflictError:
    return ConflictError(f"This node no longer holds the end of {queued.append.code}.")
