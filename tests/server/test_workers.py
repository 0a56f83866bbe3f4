import asyncio
import os
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import pytest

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
    with pytest.raises(BrokenProcessPool):
        await workers.run(partial(os._exit, 1), for_people=True)
    assert await workers.run(partial(pow, 2, 5), for_people=True) == 32
