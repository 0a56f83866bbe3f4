"""One worker process, which is ended if a search takes too long and replaced if it dies."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from ringtable.core import limits
from ringtable.core.child_process import follow_parent
from ringtable.core.clock import Clock
from ringtable.core.refusals import Refusal, RefusalError

NICENESS = 15
_WATCH_MS = 10_000

T = TypeVar("T")


class Worker:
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
