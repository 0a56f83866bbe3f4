import pytest

from ringtable.core import limits
from ringtable.server.workers.queue import SearchQueue
from tests.support.deals import stack_the_bag

pytestmark = pytest.mark.anyio


async def let_time_pass(client, clock, until):
    while not until():
        await client.do("set-ready", ready=True)
        clock.tick()


async def test_a_table_of_bots_wins_and_learns_its_par(site, clock):
    _, (ada,) = await site.gather("fringers", "Ada")
    await ada.do("set-seated", seated=False)
    for _ in range(4):
        await ada.do("add-bot", skill="expert")
    await ada.do("start")
    await let_time_pass(ada, clock, lambda: ada.play["par"])
    assert ada.play["phase"] == "won"
    assert 10 < ada.play["par"]["moves"] <= ada.play["moves"]


async def test_on_a_busy_server_par_waits_for_the_end_of_the_round(site, clock, monkeypatch):
    monkeypatch.setattr(SearchQueue, "is_busy", True)
    _, (ada, *_) = await site.gather("fringers", "Ada Bo Cy")
    await ada.do("start")
    await ada.do("set-ready", ready=True)
    assert clock.searches == 0
    clock.advance(33_000)
    await ada.until(lambda: ada.play["par"])
    assert (ada.play["phase"], ada.play["par"]["moves"] > 5) == ("lost", True)


async def test_a_hint_comes_from_a_worker_and_can_be_switched_off(site, clock, monkeypatch):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/K R/Y/T/P/K")
    _, (ada, bo, _) = await site.gather("fringers", "Ada Bo Cy")
    assert (await ada.send("ask-hint"))["reason"] == "not-in-play"
    await ada.do("start")
    await let_time_pass(ada, clock, lambda: ada.play["phase"] == "running")
    hint = (await ada.send("ask-hint"))["hint"]
    assert [hint[key] for key in ("giver", "finger", "ring", "receiver", "target")] == [
        1,
        1,
        "R",
        2,
        1,
    ]
    assert (await bo.send("ask-hint"))["hint"]["giver"] == 1
    await ada.do("return-to-lobby")
    await ada.do("set-options", options={"game": "fringers", "hints": False})
    await ada.do("add-bot", skill="novice")
    await ada.do("remove", member=2)
    await ada.do("remove", member=3)
    await ada.do("add-bot", skill="novice")
    await ada.do("start")
    assert (await ada.send("ask-hint"))["reason"] == "no-hints"


@pytest.mark.parametrize(("rings", "places", "winner"), [(18, [1, 3], 1), (6, [1, 3], 1)])
async def test_wizards_ride_by_themselves_and_claim_correctly(site, clock, rings, places, winner):
    _, (ada,) = await site.gather("carousel", "Ada")
    await ada.do("set-seated", seated=False)
    await ada.do("set-options", options={"game": "carousel", "rings": rings, "places": places})
    await ada.do("add-bot", skill="expert")
    await ada.do("add-bot", skill="expert")
    await ada.do("start")
    await let_time_pass(ada, clock, lambda: ada.play["over"])
    assert (ada.play["winner"], ada.play["prize"]) == (winner, 1)
    assert [claim["verdict"] for claim in ada.play["claims"]] == ["valid"]


async def test_two_wizards_end_an_endless_ride(site, clock):
    _, (ada,) = await site.gather("carousel", "Ada")
    await ada.do("set-seated", seated=False)
    options = {"game": "carousel", "positions": 2, "rings": 2, "allow_adjacent": True}
    await ada.do("set-options", options=options)
    await ada.do("add-bot", skill="expert")
    await ada.do("add-bot", skill="expert")
    await ada.do("start")
    await let_time_pass(ada, clock, lambda: ada.play["over"])
    assert ada.play["winner"] is None


async def test_a_failed_search_is_run_again(site, clock, monkeypatch):
    failures, run = [MemoryError()], SearchQueue.run

    async def fail_once(*arguments, **options):
        if failures:
            raise failures.pop()
        return await run(*arguments, **options)

    monkeypatch.setattr(SearchQueue, "run", fail_once)
    _, (ada,) = await site.gather("carousel", "Ada")
    await ada.do("set-options", options={"game": "carousel", "places": [1, 3]})
    await ada.do("start")
    assert (await ada.send("ask-hint"))["reason"] == "server-fault"
    clock.advance(1000)
    assert (await ada.send("ask-hint"))["hint"]["turn"] == 0


async def test_the_first_hint_is_found_during_the_countdown(site, clock, monkeypatch):
    stack_the_bag(monkeypatch, "RR/YY/T/P/K -/-/T/P/K R/Y/T/P/K")
    _, (ada,) = await site.gather("fringers", "Ada")
    for _ in range(2):
        await ada.do("add-bot", skill="steady")
    await ada.do("start")
    await ada.do("set-ready", ready=True)
    while clock.searches:
        await ada.do("set-ready", ready=True)
    assert ada.play["phase"] == "dealt"
    monkeypatch.setattr(limits, "MAX_WAITING_SEARCHES", 0)
    clock.advance(3000)
    await ada.until(lambda: ada.play["phase"] == "running")
    assert (await ada.send("ask-hint"))["type"] == "hinted"
