import asyncio

import pytest

from ringtable.store.interface import NotStoredError
from ringtable.store.sqlite.store import SqliteStore
from tests.support.deals import stack_the_bag
from tests.support.sockets import open_site, token_of

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    stack_the_bag(monkeypatch, "Y/R/T/P/K Y/R/T/P/K Y/R/T/P/K")


async def running_round(site, clock):
    code, players = await site.gather("fringers", "Ada Bo Cy")
    await players[0].do("start")
    clock.advance(3000)
    for player in players:
        await player.until(lambda player=player: (player.play or {}).get("phase") == "running")
    return code, players


def yellow_to(receiver, target=2):
    return {"finger": 1, "ring": "Y", "receiver": receiver, "target": target}


async def test_simultaneous_passes_are_all_judged_and_all_answered(site, clock):
    _, (ada, bo, cy) = await running_round(site, clock)
    answers = await asyncio.gather(
        ada.send("pass-ring", **yellow_to(2)),
        bo.send("pass-ring", **yellow_to(3)),
        cy.send("pass-ring", **yellow_to(2)),
    )
    assert [answer.get("reason") for answer in answers] == [None, None, "not-neighbour"]
    for player in (ada, bo, cy):
        await player.until(lambda player=player: player.play["moves"] == 2)
        assert [hand["stacks"][:2] for hand in player.play["hands"]] == [
            ["", "R"],
            ["", "RY"],
            ["Y", "RY"],
        ]


async def test_a_seat_belongs_to_its_token(site, clock):
    code, (ada, bo, _) = await running_round(site, clock)
    await bo.socket.close()
    stranger = await site.connect(code, "Eve")
    assert (await stranger.send("pass-ring", **yellow_to(3)))["reason"] == "not-a-member"
    await stranger.do("join", name="Bo")
    assert (await stranger.send("pass-ring", **yellow_to(3)))["reason"] == "not-seated"
    back = await site.connect(code.lower(), "Bo")
    assert back.member == bo.member
    await back.do("pass-ring", **yellow_to(3))
    await ada.until(lambda: ada.play["moves"] == 1)
    assert token_of("Bo") not in str(ada.received)


async def test_a_move_is_confirmed_and_shown_only_once_it_is_stored(site, clock, monkeypatch):
    code, (ada, *_) = await running_round(site, clock)
    writing, may_finish, append = asyncio.Event(), asyncio.Event(), SqliteStore.append

    async def slow_append(*arguments):
        writing.set()
        await may_finish.wait()
        await append(*arguments)

    monkeypatch.setattr(SqliteStore, "append", slow_append)
    await ada.socket.send_json({"type": "pass-ring", "id": "slow", **yellow_to(2)})
    await writing.wait()
    await ada.socket.send_json({"type": "ping"})
    assert await ada.receive() == {"type": "pong"}
    assert (await site.connect(code, "Di")).play["moves"] == 0
    may_finish.set()
    await ada.until(lambda: ada.received[-1].get("id") == "slow")
    assert (ada.received[-1]["type"], ada.play["moves"]) == ("done", 1)


async def test_a_move_that_cannot_be_stored_is_refused_and_never_happened(site, clock, monkeypatch):
    _, (ada, *_) = await running_round(site, clock)

    async def full_disk(*_):
        raise NotStoredError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "append", full_disk)
        assert (await ada.send("pass-ring", **yellow_to(2)))["reason"] == "not-stored"
    await ada.do("pass-ring", **yellow_to(2))
    assert ada.play["moves"] == 1


async def test_after_a_restart_the_round_is_paused_and_a_resend_applies_once(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        code, (ada, *_) = await running_round(site, clock)
        clock.advance(10_000)
        await ada.do("pass-ring", id="once", **yellow_to(2))
        before = ada.play
    clock.advance(3_600_000)
    async with open_site(tmp_path, clock) as site:
        ada, bo = await asyncio.gather(site.connect(code, "Ada"), site.connect(code, "Bo"))
        await ada.do("pass-ring", id="once", **yellow_to(2))
        assert ada.room["paused"]
        assert ada.play == bo.play == before


async def test_the_server_ends_the_round_when_the_sand_runs_out(site, clock):
    _, (ada, *_) = await running_round(site, clock)
    clock.advance(30_000)
    assert (await ada.receive())["events"] == [{"type": "sand-ran-out"}]
    assert ada.play["phase"] == "lost"


async def test_a_new_table_is_loaded_by_its_first_socket_and_only_then(site, monkeypatch):
    loads, load = [], SqliteStore.load
    monkeypatch.setattr(SqliteStore, "load", lambda *args: loads.append(args[1]) or load(*args))
    code = await site.open_table("carousel", "Ada")
    assert loads == []
    assert [(await site.connect(code, "Ada")).member for _ in range(2)] == [1, 1]
    assert loads == [code]
