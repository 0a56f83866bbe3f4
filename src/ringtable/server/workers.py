"""Processes for searches, so that the event loop never runs one."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from ringtable import limits
from ringtable.server.clock import Clock
from ringtable.spawned import follow_parent
from ringtable.tables.base import Refusal, RefusalError

NICENESS = 15
_WATCH_MS = 10_000

T = TypeVar("T")


class Workers:
    """At most `size` searches at once. Processes start when they are first needed."""

    def __init__(self, size: int, clock: Clock) -> None:
        self._free = [_Worker(clock) for _ in range(size)]
        self._running: set[asyncio.Task[Any]] = set()
        self._waiting: dict[asyncio.Future[_Worker], tuple[bool, int]] = {}

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def are_busy(self) -> bool:
        return not self._free

    async def run(self, search: Callable[[], T], *, for_people: bool, behind: int = 0) -> T:
        """People go before bots, and then whoever is `behind` the fewest searches of their own.

        Raises RefusalError if the queue is full, or the search takes too long.
        """
        if self.waiting >= limits.MAX_WAITING_SEARCHES:
            raise RefusalError(Refusal.BUSY)
        turn: asyncio.Future[_Worker] = asyncio.Future()
        self._waiting[turn] = (not for_people, behind)
        self._admit()
        try:
            worker = await turn
        except asyncio.CancelledError:
            self._waiting.pop(turn, None)
            if not turn.cancelled():
                self._release(turn.result())
            raise

        def ended(task: asyncio.Task[T]) -> None:
            self._running.discard(task)
            if task.cancelled():
                worker.stop(busy=True)
            else:
                task.exception()  # Nobody else may be left to look at it.
                self._release(worker)

        # A search that nobody wants any more still has its process until it ends.
        running = asyncio.create_task(worker.run(search))
        self._running.add(running)
        running.add_done_callback(ended)
        await asyncio.wait([running])
        return running.result()

    def close(self) -> None:
        for pending in (*self._waiting, *self._running):
            pending.cancel()
        for worker in self._free:
            worker.stop(busy=False)

    def _release(self, worker: "_Worker") -> None:
        self._free.append(worker)
        self._admit()

    def _admit(self) -> None:
        while self._free and self._waiting:
            turn = min(self._waiting, key=self._waiting.__getitem__)
            del self._waiting[turn]
            if not turn.cancelled():
                turn.set_result(self._free.pop())


class _Worker:
    """One process with a pool to itself, so that ending it disturbs no other search."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._process: tuple[ProcessPoolExecutor, Future[int]] | None = None

    async def run(self, search: Callable[[], T]) -> T:
        try:
            result = asyncio.wrap_future(self._pool().submit(search))
            if await self._ends_in_time(result):
                return result.result()
        except BrokenProcessPool:
            self.stop(busy=False)
            raise
        self.stop(busy=True)
        raise RefusalError(Refusal.TOOK_TOO_LONG)

    def stop(self, *, busy: bool) -> None:
        """The next search gets a new process."""
        if self._process:
            (pool, pid), self._process = self._process, None
            if busy:
                pid.add_done_callback(_terminate)
            pool.shutdown(wait=False)

    def _pool(self) -> ProcessPoolExecutor:
        if not self._process:
            # Spawned, because forking a process that has threads is unsafe.
            spawning = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(1, spawning, _become_worker, (NICENESS,))
            self._process = pool, pool.submit(os.getpid)
        return self._process[0]

    async def _ends_in_time(self, result: asyncio.Future[T]) -> bool:
        """Counts in steps, so that the hours for which a laptop sleeps are only one of them."""
        woken = asyncio.Event()
        result.add_done_callback(lambda _: woken.set())
        try:
            for _ in range(limits.SEARCH_MS // _WATCH_MS):
                alarm = self._clock.call_at(self._clock.now() + _WATCH_MS, woken.set)
                try:
                    await woken.wait()
                finally:
                    alarm.cancel()
                if result.done():
                    return True
                woken.clear()
            return False
        finally:
            result.cancel()


def _terminate(pid: Future[int]) -> None:
    with suppress(BrokenProcessPool, OSError):  # It has ended by itself.
        os.kill(pid.result(), signal.SIGTERM)


def _become_worker(niceness: int) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)
