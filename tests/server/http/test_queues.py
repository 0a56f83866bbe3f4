"""What requests wait for, and what they share."""

import asyncio
import time
from base64 import b64encode

import pytest

from ringtable.core import limits
from ringtable.games import GAMES
from ringtable.server.workers.queue import SearchQueue
from tests.support.questions import VALID
from tests.support.replays import SAMPLE_FILE

pytestmark = pytest.mark.anyio

DAY = {"date": "2026-03-01"}
MORE_THAN_THE_WORKERS = 6


def think_for_ever(question):
    time.sleep(3600)


async def ask(site, study, question):
    async with site.http.post(f"/api/studies/{study}", json=question) as response:
        assert response.status == 200
        return await response.json()


async def until(site, condition):
    while not condition():
        await site.http.get("/healthz")


@pytest.fixture
async def fill_queue(site, clock, monkeypatch):
    asking = []

    async def fill_queue(**options):
        endless = GAMES.studies["fringers/daily"]._replace(run=think_for_ever, **options)
        monkeypatch.setitem(GAMES.studies, "endless", endless)
        for day in range(1, MORE_THAN_THE_WORKERS + 1):
            asking.append(asyncio.create_task(ask(site, "endless", {"date": f"2026-03-0{day}"})))
        await until(site, lambda: clock.searches == len(asking))
        return asking

    yield fill_queue
    for each in asking:
        each.cancel()
    await until(site, lambda: not clock.searches)


@pytest.fixture
def searched(clock, monkeypatch):
    searches, run = [], SearchQueue.run

    def noted(queue, search, **options):
        searches.append(search)
        return run(queue, search, **options)

    monkeypatch.setattr(SearchQueue, "run", noted)
    return searches


async def test_searches_whose_clients_have_gone_make_way(site, clock, fill_queue):
    for asking in await fill_queue():
        asking.cancel()
    await until(site, lambda: not clock.searches)
    clock.advance(limits.UNWANTED_SEARCH_MS)
    assert (await ask(site, "fringers/daily", DAY))["way"]["proved"]


@pytest.mark.parametrize(
    ("dearer", "study"), [({}, "fringers/position"), ({"is_long": True}, "fringers/hint")]
)
async def test_a_study_does_not_wait_for_a_dearer_kind(site, fill_queue, dearer, study):
    endless = await fill_queue(**dearer)
    await ask(site, study, VALID[study])
    assert not any(each.done() for each in endless)


async def test_a_school_shares_one_search_for_the_daily_puzzle(site, searched):
    school = await asyncio.gather(*(ask(site, "fringers/daily", DAY) for _ in range(300)))
    assert school == [await ask(site, "fringers/daily", DAY)] * 300
    assert len(searched) == 1
    assert await ask(site, "fringers/daily", {"date": "2026-03-02"}) != school[0]
    assert "puzzle" in await ask(site, "carousel/daily", DAY)


async def test_a_large_file_arrives_whole_and_is_never_cached(site, searched):
    question = {"content": b64encode(SAMPLE_FILE.read_bytes() * 2_000).decode()}
    for _ in range(2):
        assert (await ask(site, "fringers/replay", question))["deals"] == 2_000
    assert len(searched) == 2


async def test_a_qr_code_is_cached_for_its_own_host_only(site, searched):
    async def qr_code(host):
        return await (await site.http.get("/t/BFHJ/qr.svg", headers={"Host": host})).read()

    assert await qr_code("a.test") == await qr_code("a.test") != await qr_code("b.test")
    assert len(searched) == 2


@pytest.mark.parametrize("study", GAMES.studies)
async def test_no_question_is_even_decoded_on_the_event_loop(site, monkeypatch, study):
    async def stand_in(*_, **__):
        return b'"from a worker"'

    monkeypatch.setattr(SearchQueue, "run", stand_in)
    assert await ask(site, study, "no question") == "from a worker"
