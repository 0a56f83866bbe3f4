"""The data commands on PostgreSQL: clearing old logs out, and copying all in and out."""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Self

from ringtable.store.checksums import checksum
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import DamagedLogError, IdleLog, StoredLog, StoreError
from ringtable.store.postgres.connections import Connection, connect, explain_errors
from ringtable.store.postgres.log_statements import LAST_USE, require_whole
from ringtable.store.postgres.schema import known_format, migrate

_LOGS_A_REMOVAL = 100
_ROWS_A_COPY = 10_000

_USED_AT = f"floor(extract(epoch FROM {LAST_USE}))::bigint"
_NOT_ON_LEASE = """NOT EXISTS (
    SELECT FROM ringtable.leases JOIN ringtable.nodes ON id = node
    WHERE code = logs.code AND expires_at >= now()
)"""
_IDLE_LOGS = f"""
    SELECT * FROM (
        SELECT code, {_USED_AT} AS used_at, (
            SELECT count(*) FROM ringtable.entries
            WHERE code = logs.code AND position($2::bytea IN entry) > 0
        ) AS marked
        FROM ringtable.logs
        WHERE code !~ '[0-9]$' AND {LAST_USE} <= now() - make_interval(days => $1)
            AND {_NOT_ON_LEASE}
    ) AS idle
    WHERE NOT ($3 AND marked > 0) ORDER BY used_at, code
"""
_LOCK = """
    WITH locked_logs AS (SELECT FROM ringtable.logs WHERE code = ANY($1) FOR UPDATE),
        locked_leases AS (SELECT FROM ringtable.leases WHERE code = ANY($1) FOR UPDATE)
    SELECT (SELECT count(*) FROM locked_logs), (SELECT count(*) FROM locked_leases)
"""
_REMOVE = f"""
    WITH idle AS (
        SELECT code FROM ringtable.logs
            JOIN unnest($1::text[], $2::bigint[]) AS listed (code, used_at) USING (code)
        WHERE {_USED_AT} <= used_at AND {_NOT_ON_LEASE}
    ), removed AS (
        DELETE FROM ringtable.logs USING idle
        WHERE logs.code >= idle.code AND logs.code < idle.code || ':' RETURNING logs.code
    ), emptied AS (DELETE FROM ringtable.entries WHERE code IN (SELECT code FROM removed))
    SELECT code FROM idle
"""
_ALL_LOGS = """
    SELECT code, floor(extract(epoch FROM opened_at))::bigint, ARRAY(
        SELECT (seq, checksum, floor(extract(epoch FROM stored_at))::bigint, entry)
        FROM ringtable.entries WHERE code = logs.code ORDER BY seq
    ) FROM ringtable.logs ORDER BY number
"""


class PostgresUpkeep:
    def __init__(self, url: DatabaseUrl, connection: Connection) -> None:
        self._url = url
        self._connection = connection

    @classmethod
    async def open(cls, url: DatabaseUrl, *, create: bool) -> Self:
        connection = await connect(url)
        try:
            with explain_errors(url):
                if not await known_format(connection, url):
                    if not create:
                        raise StoreError(f"No games are kept in {url}. Check the database's name.")
                    await migrate(connection, url)
        except BaseException:
            connection.terminate()
            raise
        return cls(url, connection)

    async def is_served(self) -> bool:
        query = "SELECT true FROM ringtable.nodes WHERE expires_at >= now()"
        with explain_errors(self._url):
            return bool(await self._connection.fetchval(query))

    async def idle_logs(self, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleLog]:
        with explain_errors(self._url):
            rows = await self._connection.fetch(_IDLE_LOGS, days, mark, unmarked_only)
        return [*map(IdleLog._make, rows)]

    async def remove(self, logs: Collection[IdleLog]) -> set[str]:
        listed, removed = list(logs), set[str]()
        for start in range(0, len(listed), _LOGS_A_REMOVAL):
            codes, times, _ = zip(*listed[start : start + _LOGS_A_REMOVAL], strict=True)
            with explain_errors(self._url):
                async with self._connection.transaction(isolation="read_committed"):
                    # From here on no node can take them or write to them, so the check holds.
                    await self._connection.execute(_LOCK, codes)
                    rows = await self._connection.fetch(_REMOVE, codes, times)
            removed.update(code for (code,) in rows)
        return removed

    async def read_all(self) -> AsyncGenerator[StoredLog | DamagedLogError, None]:
        with explain_errors(self._url):
            async with self._connection.transaction(readonly=True):
                async for code, opened_at, rows in self._connection.cursor(_ALL_LOGS):
                    try:
                        for due_seq, (seq, stored_checksum, _, entry) in enumerate(rows, 1):
                            require_whole(code, due_seq, seq, stored_checksum, entry)
                    except DamagedLogError as damage:
                        yield damage
                    else:
                        yield StoredLog(code, opened_at, [row[2:] for row in rows])

    @asynccontextmanager
    async def filling(self) -> AsyncIterator[Callable[[StoredLog], Awaitable[None]]]:
        logs: list[tuple[str, datetime]] = []
        entries: list[tuple[str, int, int, datetime, bytes]] = []

        async def flush() -> None:
            copy = self._connection.copy_records_to_table
            await copy("logs", schema_name="ringtable", records=logs, columns=("code", "opened_at"))
            await copy("entries", schema_name="ringtable", records=entries)
            logs.clear()
            entries.clear()

        async def add(log: StoredLog) -> None:
            logs.append((log.code, datetime.fromtimestamp(log.opened_at, UTC)))
            for seq, (stored_at, entry) in enumerate(log.entries, 1):
                time = datetime.fromtimestamp(stored_at, UTC)
                entries.append((log.code, seq, checksum(log.code, seq, entry), time, entry))
            if len(entries) >= _ROWS_A_COPY:
                await flush()

        with explain_errors(self._url):
            async with self._connection.transaction(isolation="read_committed"):
                if await self.is_served():
                    raise StoreError(f"A Ringtable is using {self._url}. Stop it first.")
                await self._connection.execute("LOCK ringtable.logs IN EXCLUSIVE MODE")
                if await self._connection.fetchval("SELECT true FROM ringtable.logs LIMIT 1"):
                    raise StoreError(f"{self._url} has games already. Choose an empty database.")
                await migrate(self._connection, self._url)
                await self._connection.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                yield add
                await flush()
                await self._connection.execute("ANALYZE ringtable.logs, ringtable.entries")

    async def close(self) -> None:
        self._connection.terminate()
