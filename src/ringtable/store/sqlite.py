"""The store on SQLite: one thread, and one commit for all the appends that have queued."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, repeat
from pathlib import Path
from typing import TypeAlias, TypeVar

from msgspec import Struct

from ringtable.store.interface import CodeTakenError, StoreError
from ringtable.store.schema import open_database

DATABASE_NAME = "ringtable.sqlite3"
_MOST_APPENDS_A_COMMIT = 64
"""Small enough that the event loop has one batch to send out while the disk has the next."""

T = TypeVar("T")
_Row: TypeAlias = tuple[str, int, bytes]


class _Append(Struct):
    rows: list[_Row]
    stored: asyncio.Future[None]


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / DATABASE_NAME)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._queued: list[_Append] = []
        self._draining: asyncio.Task[None] | None = None

    async def create(self, code: str, entries: Sequence[bytes]) -> None:
        def create_table() -> None:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                query = "INSERT OR IGNORE INTO tables (code, opened_at) VALUES (?, ?)"
                if not self._database.execute(query, (code, int(time.time()))).rowcount:
                    raise CodeTakenError(code)
                self._insert(_rows(code, 1, entries))

        await self._run(create_table)

    def append(self, code: str, first_seq: int, entries: Sequence[bytes]) -> asyncio.Future[None]:
        stored: asyncio.Future[None] = asyncio.Future()
        self._queued.append(_Append(_rows(code, first_seq, entries), stored))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return stored

    async def load(self, code: str) -> list[bytes]:
        query = "SELECT entry FROM entries JOIN tables ON id = table_id WHERE code = ? ORDER BY seq"
        return await self._run(lambda: [row[0] for row in self._database.execute(query, (code,))])

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self._database.close()

    async def _run(self, job: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
        except sqlite3.Error as error:
            raise StoreError(
                f"Cannot save games ({error}). Check the disk's free space."
            ) from error

    async def _drain(self) -> None:
        while batch := self._queued[:_MOST_APPENDS_A_COMMIT]:
            del self._queued[: len(batch)]
            await self._commit(batch)
        self._draining = None

    async def _commit(self, batch: list[_Append]) -> None:
        rows = [row for append in batch for row in append.rows]
        try:
            await self._run(lambda: self._insert(rows))
        except StoreError as error:
            if len(batch) > 1:
                # Alone, only the append that is at fault fails.
                for append in batch:
                    await self._commit([append])
            elif not batch[0].stored.cancelled():
                batch[0].stored.set_exception(error)
        else:
            for append in batch:
                if not append.stored.cancelled():
                    append.stored.set_result(None)

    def _insert(self, rows: Sequence[_Row]) -> None:
        """In one statement, because after each one this thread waits its turn for the GIL."""
        values = ",".join(["(?,?,?)"] * len(rows))
        self._database.execute(
            "INSERT INTO entries SELECT (SELECT id FROM tables WHERE code = column1), "
            f"column2, ?, column3 FROM (VALUES {values})",
            (int(time.time()), *chain.from_iterable(rows)),
        )


def _rows(code: str, first_seq: int, entries: Sequence[bytes]) -> list[_Row]:
    return [*zip(repeat(code), count(first_seq), entries)]
