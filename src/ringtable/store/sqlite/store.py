"""The store on SQLite: one thread that writes, and one commit for all writes that have queued."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar, TypeVarTuple

from ringtable.core.codes import without_number
from ringtable.store.interface import ConflictError, Lease, NotStoredError, StoreError
from ringtable.store.sqlite.chores import Chores
from ringtable.store.sqlite.errors import explain_errors, has_little_room
from ringtable.store.sqlite.folder import reading, writing
from ringtable.store.sqlite.idle import idle_codes
from ringtable.store.sqlite.logs import LogReader, load_from
from ringtable.store.sqlite.writer import Write, Writer

_MOST_WRITES_A_COMMIT = 100
"""Small enough that the event loop has one batch to send out while the disk has the next."""
_MOST_ENTRIES_OF_A_SHORT_LOG = 5000

T = TypeVar("T")
Args = TypeVarTuple("Args")


class _Reader(NamedTuple):
    logs: LogReader
    thread: Executor


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with ExitStack() as opened, explain_errors(folder):
            self._writer = Writer(folder, opened.enter_context(writing(folder)))
            opened.callback(self._writer.clear_leases)
            self._write_thread = opened.enter_context(ThreadPoolExecutor(1, "store-write"))
            # Two, so that opening a table never waits behind long reads.
            self._short_reads, self._long_reads = (
                _Reader(
                    LogReader(opened.enter_context(reading(folder))),
                    opened.enter_context(ThreadPoolExecutor(1, "store-read")),
                )
                for _ in range(2)
            )
            own_reader = LogReader(opened.enter_context(reading(folder)))
            opened.callback(Chores(folder, own_reader, self._writer, self._write_thread).close)
            self._opened = opened.pop_all()
        self._is_closed = False
        self._epochs = count(1)
        self._leases: dict[str, Lease] = {}
        self._changed_leases: set[str] = set()
        self._unnoted_leases: set[str] = set()
        self._queued: list[tuple[Write, asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def create(self, code: str, entries: Sequence[bytes], lease: Lease | None = None) -> None:
        if lease or without_number(code) != code:
            self._require_lease(lease, code)
        await self._queue(Write(code, 1, entries, is_new=True))

    async def acquire(self, code: str) -> Lease | None:
        code = without_number(code)
        lease = self._leases[code] = Lease(code, next(self._epochs))
        self._changed_leases.add(code)
        is_there = False
        try:
            # An empty write ends after the earlier ones, and once `prune` can see the lease.
            with suppress(StoreError):
                await self._queue(Write(code, 0, ()))
            is_there = await self.has(code)
        finally:
            if not is_there:
                self.release(lease)
        return lease if is_there else None

    def release(self, lease: Lease) -> None:
        if self._leases.get(lease.code) == lease:
            del self._leases[lease.code]
            self._changed_leases.add(lease.code)
            if not self._is_closed:
                self._draining = self._draining or asyncio.create_task(self._drain())

    def on_leases_lost(self, listener: Callable[[], None]) -> None:
        """They never are: the folder's lock lasts as long as this process."""

    def append(
        self, lease: Lease, code: str, first_seq: int, entries: Sequence[bytes]
    ) -> asyncio.Future[None]:
        try:
            self._require_lease(lease, code)
            return self._queue(Write(code, first_seq, entries))
        except StoreError as error:
            refused: asyncio.Future[None] = asyncio.Future()
            refused.set_exception(error)
            return refused

    async def load(self, code: str) -> list[bytes]:
        short, long = self._short_reads, self._long_reads
        most = _MOST_ENTRIES_OF_A_SHORT_LOG
        entries = await self._run(short.thread, short.logs.load_if_short, code, most)
        return await self._run(long.thread, long.logs.load, code) if entries is None else entries

    async def has(self, code: str) -> bool:
        return await self._run(self._short_reads.thread, self._short_reads.logs.has, code)

    def loader(self, code: str) -> Callable[[], list[bytes]]:
        return partial(load_from, self._folder.absolute(), code)

    async def parts_of(self, code: str) -> set[str]:
        return await self._run(self._short_reads.thread, self._short_reads.logs.parts_of, code)

    async def idle_codes(self, days: int, length: int) -> set[str]:
        logs, thread = self._long_reads
        return await self._run(thread, idle_codes, logs, days, length)

    async def erase(self, lease: Lease, codes: Collection[str]) -> None:
        for code in codes:
            self._require_lease(lease, code)
        await self._run(self._write_thread, self._writer.erase, codes)
        await self._clear_traces()

    async def overwrite(self, lease: Lease, code: str, entries: Mapping[int, bytes]) -> None:
        self._require_lease(lease, code)
        await self._run(self._write_thread, self._writer.overwrite, code, entries)
        await self._clear_traces()

    async def require_ready(self) -> None:
        if self._is_closed or self._writer.has_failed or has_little_room(self._folder):
            await self._run(self._write_thread, self._writer.probe)

    async def close(self) -> None:
        while self._draining:
            await asyncio.shield(self._draining)
        self._is_closed = True
        self._opened.close()

    def _require_lease(self, lease: Lease | None, code: str) -> None:
        if lease is None or self._leases.get(without_number(code)) != lease:
            raise ConflictError(f"The lease on log {code} is not held.")

    def _require_open(self) -> None:
        if self._is_closed:
            raise NotStoredError("The store is closed.")

    async def _clear_traces(self) -> None:
        """This store's own reads may have been in the way. Another program's are not waited for."""
        if self._writer.journal_has_traces:
            for reader in self._long_reads, self._short_reads:
                await self._run(reader.thread, lambda: None)
            await self._run(self._write_thread, self._writer.clear_traces)

    async def _run(self, thread: Executor, job: Callable[[*Args], T], *args: *Args) -> T:
        self._require_open()
        with explain_errors(self._folder):
            return await asyncio.wrap_future(thread.submit(job, *args))

    def _queue(self, write: Write) -> asyncio.Future[None]:
        self._require_open()
        stored: asyncio.Future[None] = asyncio.Future()
        self._queued.append((write, stored))
        self._draining = self._draining or asyncio.create_task(self._drain())
        return stored

    async def _drain(self) -> None:
        try:
            while self._queued or self._changed_leases:
                batch = self._queued[:_MOST_WRITES_A_COMMIT]
                del self._queued[: len(batch)]
                if self._changed_leases:
                    await self._note_leases()
                await self._commit(batch)
        finally:
            self._draining = None

    async def _note_leases(self) -> None:
        codes, self._changed_leases = self._changed_leases | self._unnoted_leases, set()
        held = codes & self._leases.keys()
        self._unnoted_leases = codes
        with suppress(StoreError):
            await self._run(self._write_thread, self._writer.note_leases, held, codes - held)
            self._unnoted_leases = set()

    async def _commit(self, batch: Sequence[tuple[Write, asyncio.Future[None]]]) -> None:
        writes = [write for write, _ in batch]
        outcomes: Sequence[Exception | None] = [None] * len(batch)
        if any(write.entries or write.is_new for write in writes):
            try:
                outcomes = await self._run(self._write_thread, self._writer.commit, writes)
            except Exception as error:  # Nobody may be left waiting.
                outcomes = [error] * len(batch)
        for (_, stored), outcome in zip(batch, outcomes, strict=True):
            if stored.cancelled():
                continue
            if outcome:
                stored.set_exception(outcome)
            else:
                stored.set_result(None)
