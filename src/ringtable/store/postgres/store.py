"""A node's store on PostgreSQL."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence, Set
from contextlib import closing
from functools import partial
from typing import Self

from ringtable.core.clock import Clock, SystemClock
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import Lease, StoreError
from ringtable.store.postgres.appender import Appender
from ringtable.store.postgres.connections import connect, explain_errors
from ringtable.store.postgres.lease_statements import LeaseStatements
from ringtable.store.postgres.log_statements import Append, LogStatements
from ringtable.store.postgres.membership import Membership
from ringtable.store.postgres.schema import migrate, newest_format, too_new

log = logging.getLogger(__name__)


class PostgresStore:
    def __init__(
        self, url: DatabaseUrl, logs: LogStatements, leases: LeaseStatements, clock: Clock
    ) -> None:
        self._url = url
        self._logs = logs
        self._leases = leases
        self._membership = Membership(leases, clock)
        self._appender = Appender(logs, self._membership, clock)

    @classmethod
    async def open(cls, url: DatabaseUrl) -> Self:
        """Brings the database to the newest format. Raises StoreError."""
        connection = await connect(url)
        try:
            with explain_errors(url):
                await migrate(connection, url)
                if await connection.fetchval("SELECT current_setting('fsync')") == "off":
                    log.warning("%s has fsync off, so a power cut can lose confirmed moves.", url)
        finally:
            connection.terminate()
        return cls(url, LogStatements(url), LeaseStatements(url), SystemClock())

    @property
    def secret(self) -> str:
        return self._membership.secret

    async def join(self, url: str, on_renewal: Callable[[Set[int]], None]) -> None:
        await self._membership.join(url, on_renewal)

    def require_current(self) -> None:
        self._membership.require_current()

    async def require_ready(self) -> None:
        self.require_current()
        if self._membership.format > newest_format():
            raise StoreError(too_new(self._url, self._membership.format))

    async def acquire(self, code: str) -> Lease | None:
        return await self._membership.acquire(code)

    def release(self, lease: Lease) -> None:
        self._membership.release(lease)

    def on_leases_lost(self, listener: Callable[[], None]) -> None:
        self._membership.loss_listeners.append(listener)

    async def create(self, code: str, entries: Sequence[bytes], lease: Lease | None = None) -> None:
        await self._logs.create(code, entries, lease)

    def append(
        self, lease: Lease, code: str, first_seq: int, entries: Sequence[bytes]
    ) -> Awaitable[None]:
        return self._appender.append(Append(lease, code, first_seq, entries))

    async def load(self, code: str) -> list[bytes]:
        return await self._logs.load(code)

    def loader(self, code: str) -> Callable[[], list[bytes]]:
        return partial(_load_alone, self._url, code)

    async def has(self, code: str) -> bool:
        return await self._logs.has(code)

    async def parts_of(self, code: str) -> set[str]:
        return await self._logs.parts_of(code)

    async def idle_codes(self, days: int, length: int) -> set[str]:
        return await self._logs.idle_codes(days, length)

    async def erase(self, lease: Lease, codes: Collection[str]) -> None:
        await self._logs.erase(lease, codes)

    async def overwrite(self, lease: Lease, code: str, entries: Mapping[int, bytes]) -> None:
        await self._logs.overwrite(lease, code, entries)

    async def leave(self) -> None:
        await self._appender.finish()
        await self._membership.leave()

    async def close(self) -> None:
        await self.leave()
        self._logs.close()
        self._leases.close()


def _load_alone(url: DatabaseUrl, code: str) -> list[bytes]:
    async def load() -> list[bytes]:
        with closing(LogStatements(url)) as logs:
            return await logs.load(code)

    return asyncio.run(load())
