"""One worker process, which is ended if a search takes too long and replaced if it dies."""

import asyncio
import multiprocessing
import os
import pickle
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace
from typing import Any, Protocol, TypeVar, cast

from ringtable.core import limits
from ringtable.core.child_process import follow_parent
from ringtable.core.clock import Clock
from ringtable.core.refusals import Refusal, RefusalError

NICENESS = 15
_WATCH_MS = 10_000
_END_OF_SEARCH = b""

T = TypeVar("T")


class WorkerDiedError(Exception):
    """The process has ended without an answer, as when memory runs out."""


class Worker:
    """Runs one search at a time. Its process starts when it is first needed."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._process: _Process | None = None

    async def run(self, search: Callable[[], T]) -> T:
        """Cancelling it ends the process."""
        if self._process:
            # It may have died while it was idle. Searches are pure, so a second try is safe.
            with suppress(WorkerDiedError):
                return await self._try(search)
        return await self._try(search)

    def stop(self) -> None:
        """The next search gets a new process."""
        if self._process:
            self._process.end()
            self._process = None

    async def _try(self, search: Callable[[], T]) -> T:
        self._process = self._process or _Process()
        try:
            outcome = await self._in_time(self._process.ask(search))
        except BaseException:
            self.stop()
            raise
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def _in_time(self, result: asyncio.Future[T]) -> T:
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
                    return result.result()
                woken.clear()
            raise RefusalError(Refusal.TOOK_TOO_LONG)
        finally:
            result.cancel()


class _Pipe(Protocol):
    """Windows has a class of its own for it."""

    def send(self, obj: Any) -> None: ...

    def recv_bytes(self) -> bytes: ...

    def close(self) -> None: ...


class _Process:
    """With a thread that does all the waiting for it."""

    def __init__(self) -> None:
        # Spawned, because forking a process that has threads is unsafe.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawning.Pipe()
        self._child = spawning.Process(target=_work, args=(far_end, NICENESS), daemon=True)
        self._thread = ThreadPoolExecutor(1, "worker")
        self._started = self._thread.submit(self._start, far_end)

    def ask(self, search: Callable[[], object]) -> asyncio.Future[object]:
        """For the search's result, or the exception that it has raised."""
        return asyncio.wrap_future(self._thread.submit(self._exchange, search))

    def end(self) -> None:
        self._started.add_done_callback(self._terminate)
        self._thread.submit(self._pipe.close)
        self._thread.submit(self._child.join)
        self._thread.shutdown(wait=False)

    def _start(self, far_end: _Pipe) -> None:
        try:
            self._child.start()
        finally:
            far_end.close()

    def _terminate(self, started: Future[None]) -> None:
        if not started.exception():
            self._child.terminate()

    def _exchange(self, search: Callable[[], object]) -> object:
        self._started.result()
        try:
            # Piece by piece. Pickling a large search in one go would keep the GIL from the tables.
            pickle.dump(search, SimpleNamespace(write=self._pipe.send_bytes))
            self._pipe.send_bytes(_END_OF_SEARCH)
            return self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerDiedError from error


def _work(pipe: _Pipe, niceness: int) -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):  # The server has gone.
        while True:
            pipe.send(_outcome(b"".join(iter(pipe.recv_bytes, _END_OF_SEARCH))))


def _outcome(pickled: bytes) -> object:
    try:
        return pickle.loads(pickled)()
    except Exception as error:
        error.add_note(f"In a worker: {traceback.format_exc()}")  # Pickling drops the traceback.
        return error
