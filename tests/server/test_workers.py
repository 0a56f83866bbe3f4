import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from ringtable.core import limits
from ringtable.server.workers.process import WorkerDiedError
from ringtable.server.workers.queue import SearchQueue

pytestmark = pytest.mark.anyio


@pytest.fixture
async def workers(clock):
    workers = SearchQueue(1, clock)
    yield workers
    workers.close()


async def test_people_go_before_bots_and_a_cancelled_search_holds_no_place(workers):
    finished = []

    async def search(name, for_people):
        assert await workers.run(os.getpid, for_people=for_people) != os.getpid()
        finished.append(name)

    queue = [("running", False), ("bots", False), ("gone", True), ("people", True)]
    tasks = [asyncio.create_task(search(*entry)) for entry in queue]
    asyncio.get_running_loop().call_soon(tasks.pop(2).cancel)
    await asyncio.gather(*tasks)
    assert finished == ["running", "people", "bots"]


async def test_a_dead_process_is_replaced(workers):
    with pytest.raises(WorkerDiedError):
        await workers.run(partial(os._exit, 1), for_people=True)
    assert await workers.run(partial(pow, 2, 5), for_people=True) == 32


async def test_a_process_that_was_killed_while_idle_costs_no_search(workers):
    first = await workers.run(os.getpid, for_people=True)
    psutil.Process(first).kill()
    assert await workers.run(os.getpid, for_people=True) != first


async def test_a_search_that_fails_keeps_its_process_and_tells_where(workers):
    before = await workers.run(os.getpid, for_people=True)
    with pytest.raises(ZeroDivisionError, match="In a worker: Traceback"):
        await workers.run(partial(divmod, 1, 0), for_people=True)
    assert await workers.run(os.getpid, for_people=True) == before


async def test_a_search_that_breaks_off_in_the_pipe_spoils_no_other(workers):
    pieces = [bytes([number]) * 100_000 for number in range(3)]
    with pytest.raises(TypeError, match="pickle"):
        await workers.run(partial(len, [*pieces, (_ for _ in "")]), for_people=True)
    assert await workers.run(partial(b"".join, pieces), for_people=True) == b"".join(pieces)


@pytest.mark.parametrize(("seconds", "keeps_process"), [(0, True), (3600, False)])
async def test_an_unwanted_search_has_a_moment_to_end(workers, clock, seconds, keeps_process):
    before = await workers.run(os.getpid, for_people=True)
    unwanted = asyncio.create_task(workers.run(partial(time.sleep, seconds), for_people=True))
    await asyncio.sleep(0)
    unwanted.cancel()
    await asyncio.wait([unwanted])
    clock.advance(limits.UNWANTED_SEARCH_MS - keeps_process)
    assert (await workers.run(os.getpid, for_people=True) == before) == keeps_process
