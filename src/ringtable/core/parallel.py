"""Many small jobs on all cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from ringtable.core.child_process import follow_parent

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")
MAX_CORES = 61
"""Windows can wait for no more processes."""
_QUEUED_PER_CORE = 16


def usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MAX_CORES)


@contextmanager
def on_cores(
    work: Callable[[_Job], _Result], jobs: Iterable[_Job], cores: int
) -> Iterator[Iterator[_Result]]:
    """The results, in the order of the jobs. No process outlasts the block, however it ends."""
    if cores == 1:
        yield map(work, jobs)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), follow_parent) as pool:
        try:
            yield _in_order(pool, work, iter(jobs), cores)
        except BaseException:
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise


def _in_order(
    pool: ProcessPoolExecutor, work: Callable[[_Job], _Result], jobs: Iterator[_Job], cores: int
) -> Iterator[_Result]:
    # The first jobs start the processes, which inherit this and so are deaf to Ctrl-C from birth.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        queued = deque(pool.submit(work, job) for job in islice(jobs, cores * _QUEUED_PER_CORE))
    finally:
        signal.signal(signal.SIGINT, handler)
    while queued:
        yield queued.popleft().result()
        queued.extend(pool.submit(work, job) for job in islice(jobs, 1))
