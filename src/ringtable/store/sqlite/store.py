"""The store on SQLite: one thread, and one commit for all the appends that have queued."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from ringtable.store.interface import (
    Access,
    CodeTakenError,
    DamagedTableError,
    IdleTable,
    StoreError,
)
from ringtable.store.sqlite import upkeep
from ringtable.store.sqlite.folder import existing_database, explain_errors, reading, writing

_MOST_APPENDS_A_COMMIT = 64
"""Small enough that the event loop has one batch to send out while the disk has the next."""
_OF_TABLE = "FROM entries WHERE table_id = (SELECT id FROM tables WHERE code = ?)"

T = TypeVar("T")
_Row: TypeAlias = tuple[str, int, bytes]


class _Append(Struct):
    rows: list[_Row]
    stored: asyncio.Future[None]


class SqliteStore:
    def __init__(self, folder: Path, access: Access = "create") -> None:
        if access == "write":
            existing_database(folder)
        self._folder = folder
        self._opened = ExitStack()
        self._database = self._opened.enter_context(
            reading(folder) if access == "read" else writing(folder)
        )
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._journal_has_traces = False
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
        rows = await self._select(f"SELECT seq, entry {_OF_TABLE} ORDER BY seq", code)
        if rows and rows[-1][0] != len(rows):
            raise DamagedTableError(code, "entries are missing")
        return [entry for _, entry in rows]

    async def length(self, code: str) -> int:
        rows = await self._select(f"SELECT seq {_OF_TABLE} ORDER BY seq DESC LIMIT 1", code)
        return int(rows[0][0]) if rows else 0

    async def codes(self) -> set[str]:
        return {code for (code,) in await self._select("SELECT code FROM tables")}

    async def remove_idle(self, days: int, mark: bytes, spared: Set[str]) -> set[str]:
        def remove() -> set[str]:
            idle = upkeep.idle_tables(self._database, days, mark, unmarked_only=True)
            codes = {table.code for table in idle if table.code not in spared}
            upkeep.remove_tables(self._database, codes)
            return codes

        return await self._run(remove)

    async def codes_starting(self, prefix: str) -> set[str]:
        query = "SELECT code FROM tables WHERE code >= ? AND code < ?"
        return {code for (code,) in await self._select(query, prefix, f"{prefix}~")}

    async def idle_codes(self, days: int, length: int) -> set[str]:
        return await self._run(partial(upkeep.idle_codes, self._database, days, length))

    async def erase(self, codes: Collection[str]) -> None:
        await self._run(partial(upkeep.remove_tables, self._database, codes))
        await self._empty_journal()

    async def overwrite(self, code: str, entries: Mapping[int, bytes]) -> None:
        await self._run(partial(upkeep.overwrite_entries, self._database, code, entries))
        await self._empty_journal()

    async def idle_tables(self, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleTable]:
        return await self._maintain(
            partial(upkeep.idle_tables, days=days, mark=mark, unmarked_only=unmarked_only)
        )

    async def remove(self, codes: Collection[str]) -> None:
        await self._maintain(partial(upkeep.remove_tables, codes=codes))
        await self._maintain(upkeep.shrink)

    async def back_up(self, target: Path) -> None:
        await self._maintain(partial(upkeep.back_up, target=target))

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        self._opened.close()

    async def _empty_journal(self) -> None:
        self._journal_has_traces = True
        self._journal_has_traces = not await self._run(
            partial(upkeep.empty_journal, self._database)
        )

    async def _select(self, query: str, *values: str) -> list[Any]:
        return await self._run(lambda: self._database.execute(query, values).fetchall())

    async def _maintain(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """For the data commands, whose errors name the folder and the remedy."""
        with explain_errors(self._folder):
            return await asyncio.wrap_future(self._thread.submit(job, self._database))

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
            if self._journal_has_traces:
                with suppress(StoreError):
                    await self._empty_journal()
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
    return [(code, seq, entry) for seq, entry in enumerate(entries, first_seq)]
