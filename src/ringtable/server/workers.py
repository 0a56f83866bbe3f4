"""Processes for searches, so that the event loop never runs one."""

import asyncio
import heapq
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count
from typing import TypeVar

_NICENESS = 15

T = TypeVar("T")


class Workers:
    """At most `size` searches at once. Processes start when they are first needed."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._free = size
        self._waiting: list[tuple[bool, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._pool: ProcessPoolExecutor | None = None

    @property
    def are_busy(self) -> bool:
        return not self._free

    async def run(self, search: Callable[[], T], *, for_people: bool) -> T:
        """Searches for tables with people go before those for tables of bots."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (not for_people, next(self._arrivals), turn))
        self._admit()
        try:
            await turn
            return await self._run_now(search)
        finally:
            if not turn.cancelled():
                self._free += 1
                self._admit()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _admit(self) -> None:
        while self._free and self._waiting:
            *_, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                self._free -= 1
                turn.set_result(None)

    async def _run_now(self, search: Callable[[], T]) -> T:
        # Spawned, because forking a process that has threads is unsafe.
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._size, multiprocessing.get_context("spawn"), _become_worker
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, search)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
