"""The queues in which searches wait for a worker process."""

import asyncio
import os
from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeVar

from ringtable.core import limits
from ringtable.core.clock import Clock
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.server.workers.process import Worker

_MOST_WORKERS = 4

T = TypeVar("T")


class SearchQueue:
    """At most `size` searches at once. Processes start when they are first needed."""

    def __init__(self, size: int, clock: Clock) -> None:
        self._free = [Worker(clock) for _ in range(size)]
        self._running: set[asyncio.Task[Any]] = set()
        self._waiting: dict[asyncio.Future[Worker], tuple[bool, int]] = {}

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def is_busy(self) -> bool:
        return not self._free

    async def run(self, search: Callable[[], T], *, for_people: bool, behind: int = 0) -> T:
        """People go before bots, and then whoever is `behind` the fewest searches of their own.

        Raises RefusalError if the queue is full, or the search takes too long.
        """
        if self.waiting >= limits.MAX_WAITING_SEARCHES:
            raise RefusalError(Refusal.BUSY)
        turn: asyncio.Future[Worker] = asyncio.Future()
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

    def _release(self, worker: Worker) -> None:
        self._free.append(worker)
        self._admit()

    def _admit(self) -> None:
        while self._free and self._waiting:
            turn = min(self._waiting, key=self._waiting.__getitem__)
            del self._waiting[turn]
            if not turn.cancelled():
                turn.set_result(self._free.pop())


class SearchQueues(NamedTuple):
    """Three, so that no bot waits for an analysis, and no table for a study."""

    bots: SearchQueue
    analysis: SearchQueue
    studies: SearchQueue

    @classmethod
    def start(cls, clock: Clock) -> Self:
        spare_cores = max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS))
        return cls(*(SearchQueue(size, clock) for size in (spare_cores, 1, spare_cores)))

    def close(self) -> None:
        for queue in self:
            queue.close()
