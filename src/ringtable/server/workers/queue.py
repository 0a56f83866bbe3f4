"""The queues in which searches wait for a worker process."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Self, TypeVar

from ringtable.core import limits
from ringtable.core.clock import Clock
from ringtable.core.parallel import usable_cores
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.server.workers.answers import SharedAnswers
from ringtable.server.workers.process import Worker

_MOST_WORKERS = 4

T = TypeVar("T")


class SearchQueue:
    """At most `size` searches at once. Processes start when they are first needed."""

    def __init__(self, size: int, clock: Clock) -> None:
        self._clock = clock
        self._workers = [Worker(clock) for _ in range(size)]
        self._free = list(self._workers)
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
            if not task.cancelled():
                task.exception()  # Nobody else may be left to look at it.
            self._release(worker)

        running = asyncio.create_task(worker.run(search))
        self._running.add(running)
        running.add_done_callback(ended)
        try:
            await asyncio.wait([running])
        except asyncio.CancelledError:
            self._end_soon(running)
            raise
        return running.result()

    def close(self) -> None:
        for pending in (*self._waiting, *self._running):
            pending.cancel()
        for worker in self._workers:
            worker.stop()

    def _end_soon(self, unwanted: asyncio.Task[Any]) -> None:
        """Not at once, since most searches end sooner than a new process would start."""

        def end() -> None:
            unwanted.cancel()

        alarm = self._clock.call_at(self._clock.now() + limits.UNWANTED_SEARCH_MS, end)
        unwanted.add_done_callback(lambda _: alarm.cancel())

    def _release(self, worker: Worker) -> None:
        self._free.append(worker)
        self._admit()

    def _admit(self) -> None:
        while self._free and self._waiting:
            turn = min(self._waiting, key=self._waiting.__getitem__)
            del self._waiting[turn]
            if not turn.cancelled():
                turn.set_result(self._free.pop())


class Lane(Enum):
    """How long the dearest request of a kind takes."""

    QUICK = auto()
    """A fraction of a second."""
    SEARCH = auto()
    """A second or two."""
    LONG = auto()


class RequestQueues:
    """For what is asked over HTTP. Each lane has its own, so that none waits for a dearer one."""

    def __init__(self, size: int, clock: Clock) -> None:
        self.answers = SharedAnswers()
        self.lanes = {
            lane: SearchQueue(size if lane is Lane.SEARCH else max(1, size // 2), clock)
            for lane in Lane
        }

    @property
    def waiting(self) -> int:
        return sum(queue.waiting for queue in self.lanes.values())

    def close(self) -> None:
        for queue in self.lanes.values():
            queue.close()


class SearchQueues(NamedTuple):
    """Three, so that no bot waits for an analysis, and no table for a study."""

    bots: SearchQueue
    analysis: SearchQueue
    studies: RequestQueues

    @classmethod
    def start(cls, clock: Clock) -> Self:
        # One core is left over, since a host may freeze a machine that uses all of its own.
        size = max(1, min(usable_cores() - 1, _MOST_WORKERS))
        return cls(SearchQueue(size, clock), SearchQueue(1, clock), RequestQueues(size, clock))

    def close(self) -> None:
        for queue in self:
            queue.close()
