"""The one thread of a connection."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class JobThread:
    """Runs jobs in order. An executor's locks and second future would add to every commit."""

    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Callable[..., object]] | None]
        self._jobs = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        done: asyncio.Future[T] = loop.create_future()
        self._jobs.put((job, partial(loop.call_soon_threadsafe, partial(settle, done))))
        return done

    def wait_for(self, job: Callable[[], object]) -> None:
        """For a thread that has no event loop."""
        errors: SimpleQueue[Exception | None] = SimpleQueue()
        self._jobs.put((job, lambda _, error: errors.put(error)))
        if error := errors.get():
            raise error

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, report in iter(self._jobs.get, None):
            try:
                outcome: tuple[object, Exception | None] = job(), None
            except Exception as error:
                outcome = None, error
            with suppress(RuntimeError):  # The loop that asked has been closed.
                report(*outcome)


def settle(future: asyncio.Future[T], result: T, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)
