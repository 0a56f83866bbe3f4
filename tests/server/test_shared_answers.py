import asyncio

import pytest

from ringtable.core import limits
from ringtable.server.workers.answers import SharedAnswers

pytestmark = pytest.mark.anyio


class Askers:
    """Each search is a future, which the test ends."""

    def __init__(self):
        self.answers, self.searches = SharedAnswers(), []

    async def ask(self, question=b"?", behind=0):
        asking = asyncio.create_task(self.answers.get(question, self._search, behind))
        await asyncio.sleep(0)
        return asking

    def _search(self):
        self.searches.append(asyncio.Future())
        return self.searches[-1]


async def test_a_search_goes_on_until_its_last_asker_leaves():
    askers = Askers()
    first, second = await askers.ask(), await askers.ask()
    first.cancel()
    await asyncio.wait([first])
    (search,) = askers.searches
    search.set_result(b"!")
    assert await second == b"!"
    (await askers.ask(b"other")).cancel()
    with pytest.raises(asyncio.CancelledError):
        await askers.searches[1]


async def test_a_failure_reaches_all_who_wait_and_nobody_later():
    askers = Askers()
    both = [await askers.ask(), await askers.ask()]
    askers.searches[0].set_exception(error := MemoryError())
    assert await asyncio.gather(*both, return_exceptions=True) == [error, error]
    later = await askers.ask()
    askers.searches[1].set_result(b"!")
    assert await later == b"!"


async def test_nobody_inherits_the_backlog_of_whoever_asked_first():
    askers = Askers()
    all_three = [await askers.ask(behind=behind) for behind in (900, 0, 1)]
    last_in_the_queue, first_in_the_queue = askers.searches
    first_in_the_queue.set_result(b"!")
    assert await asyncio.gather(*all_three) == [b"!"] * 3
    assert last_in_the_queue.cancelled()


async def test_a_full_cache_forgets_the_longest_unused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_CACHED_BYTES", 25_000)
    answers, searched = SharedAnswers(), []
    for question in b"a b a c a b".split():

        async def find(question=question):
            searched.append(question)
            return question * 10_000

        assert await answers.get(question, find, 0) == question * 10_000
    assert searched == b"a b c b".split()
