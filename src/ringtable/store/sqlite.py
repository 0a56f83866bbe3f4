"""The store on SQLite: one thread, and one commit for whatever has queued."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from ringtable.store.interface import CodeTakenError, StoreError
from ringtable.store.schema import open_database

DATABASE_NAME = "ringtable.sqlite3"

T = TypeVar("T")


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / DATABASE_NAME)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._queued: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def create(self, code: str, entries: Sequence[bytes]) -> None:
        def create_table() -> bool:
            is_new = self._database.execute(
                "INSERT OR IGNORE INTO tables (code, opened_at) VALUES (?, ?)",
                (code, int(time.time())),
            ).rowcount
            if is_new:
                self._insert(code, 1, entries)
            return bool(is_new)

        if not await self._run(create_table):
            raise CodeTakenError(code)

    async def append(self, code: str, first_seq: int, entries: Sequence[bytes]) -> None:
        await self._run(lambda: self._insert(code, first_seq, entries))

    async def load(self, code: str) -> list[bytes]:
        query = "SELECT entry FROM entries JOIN tables ON id = table_id WHERE code = ? ORDER BY seq"
        return await self._run(lambda: [row[0] for row in self._database.execute(query, (code,))])

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self._database.close()

    def _insert(self, code: str, first_seq: int, entries: Sequence[bytes]) -> None:
        now = int(time.time())
        self._database.executemany(
            "INSERT INTO entries VALUES ((SELECT id FROM tables WHERE code = ?), ?, ?, ?)",
            [(code, seq, now, entry) for seq, entry in enumerate(entries, first_seq)],
        )

    def _run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queued.append((job, future))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._queued:
            batch, self._queued = self._queued, []
            jobs = [job for job, _ in batch]
            outcomes = await loop.run_in_executor(self._thread, self._commit, jobs)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, StoreError):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
        self._draining = None

    def _commit(self, jobs: list[Callable[[], Any]]) -> list[Any]:
        """Each job's result, or its StoreError."""
        try:
            with self._database:
                self._database.execute("BEGIN")
                return [job() for job in jobs]
        except sqlite3.Error as error:
            if len(jobs) == 1:
                return [StoreError(f"Cannot save games ({error}). Check the disk's free space.")]
            # Alone, only the job that is at fault fails.
            return [self._commit([job])[0] for job in jobs]
