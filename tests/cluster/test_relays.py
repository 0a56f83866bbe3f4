"""Several nodes in this process, as their clients see them."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from benchmarks.cluster.postgres import query
from ringtable.core import limits
from ringtable.server.cluster import routing
from ringtable.server.sockets import heartbeat
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.postgres import membership
from tests.support.deals import stack_the_bag
from tests.support.gatherings import Gathering, ride_to_the_end
from tests.support.line import line_to
from tests.support.sockets import open_site, token_of

pytestmark = [pytest.mark.anyio, pytest.mark.postgres]

YELLOW = {"finger": 1, "ring": "Y", "receiver": 2, "target": 2}
NEW_TABLE = {"game": "fringers", "name": "Di", "token": token_of("Di")}


@pytest.fixture
async def node(database, clock, long_leases):
    async with AsyncExitStack() as stack:

        async def start(url=None, **options):
            own = await stack.enter_async_context(AsyncExitStack())
            site = await own.enter_async_context(
                open_site(url or DatabaseUrl.parse(database), clock, **options)
            )
            site.stop = own.aclose
            return site

        yield start


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    stack_the_bag(monkeypatch, "Y/R/T/P/K Y/R/T/P/K Y/R/T/P/K")


async def running_round(clock, holder, *others):
    """Ada is at the holder, and Bo and Cy at the others."""
    code, players = await holder.gather("fringers", "Ada")
    for name, site in zip(("Bo", "Cy"), others, strict=True):
        players.append(await site.connect(code, name))
        await players[-1].do("join", name=name)
        await players[-1].do("set-ready", ready=True)
    await players[0].do("start")
    clock.advance(3000)
    for player in players:
        await player.until(lambda player=player: (player.play or {}).get("phase") == "running")
    return code, players


async def until_closed(client):
    with pytest.raises(ConnectionError):
        await client.until(lambda: False)


async def until_status(site, status):
    while (await site.http.get("/readyz")).status != status:
        pass


async def test_a_round_is_played_through_three_nodes_and_any_has_its_replay(node, clock):
    one, two, three = await node(), await node(), await node()
    code, (ada, bo, cy) = await running_round(clock, one, two, three)
    assert bo.received[0]["join_url"] == f"{two.url}/t/{code}"
    await bo.do("pass-ring", **YELLOW | {"receiver": 3})
    assert (await cy.send("pass-ring", **YELLOW))["reason"] == "not-neighbour"
    await ada.until(lambda: ada.play["moves"] == 1)
    await cy.socket.close()
    await ada.until(lambda: not ada.room["members"][2]["present"])
    await ada.do("return-to-lobby")
    replay = await (await three.http.get(f"/t/{code}/replay/1.json")).json()
    assert replay["moves"] == ["2.1>3.2"]
    assert await two.knock("NONE", "Ada") == "no-such-table"


async def test_a_class_and_its_tables_are_at_one_node_and_reached_through_any(
    node, clock, database
):
    one, two = await node(), await node()
    room = await Gathering.open(one)
    room.site = two
    children = await room.join("Ada Ben")
    await room.leader.do("begin", kind="pairs")
    tables = [await room.table_of(child) for child in children]
    assert await query(database, "SELECT code FROM ringtable.leases") == [(room.code,)]
    await ride_to_the_end(clock, *tables)
    await room.leader.until(lambda: room.leader.row("Ada")["games"] == 1)
    results = await room.get("results.csv?separator=semicolon")
    assert ('"Ada";' in await results.text(), results.content_type) == (True, "text/csv")
    assert room.code in results.content_disposition.filename
    assert (await room.get("results.csv", "Ada")).status == 403
    assert len(await room.card_of(1)) == 8
    leader = {"Authorization": f"Bearer {token_of('Teacher')}"}
    assert (await two.http.delete(f"/api/gatherings/{room.code}", headers=leader)).status == 200
    await until_closed(children[0])
    assert await query(database, "SELECT code FROM ringtable.entries") == []


async def test_a_node_that_stops_hands_its_round_over_unpaused_with_its_sand(node, clock):
    old, new = await node(), await node()
    code, (ada, bo, _) = await running_round(clock, old, new, old)
    await ada.do("pass-ring", id="once", **YELLOW)
    clock.advance(5_000)
    sand = ada.play["hourglass"]["left_ms"] - 5_000
    await old.stop()
    await until_closed(bo)
    ada = await new.connect(code, "Ada")
    await ada.do("pass-ring", id="once", **YELLOW)
    clock.advance(1_500)
    await new.connect(code, "Bo")
    await (cy := await new.connect(code, "Cy")).do("rename", name="Cyril")
    assert (cy.room["paused"], cy.play["moves"], cy.play["hourglass"]["left_ms"]) == (
        False,
        1,
        sand,
    )


async def test_while_the_database_is_away_a_move_waits_and_is_then_confirmed(
    node, clock, database, monkeypatch
):
    monkeypatch.setattr(membership, "GIVE_UP_MS", 600_000)
    async with line_to(database) as line:
        site = await node(line.url)
        _, (ada, bo, _) = await running_round(clock, site, site, site)
        line.cut()
        await ada.socket.send_json({"type": "pass-ring", "id": "waits", **YELLOW})
        await ada.socket.send_json({"type": "ping"})
        await ada.until(lambda: ada.received[-1]["type"] == "pong")
        assert (await site.http.post("/api/tables", json=NEW_TABLE)).status == 503
        assert ada.play["moves"] == 0
        line.is_cut = False
        await ada.until(lambda: ada.received[-1].get("id") == "waits")
        assert ada.received[-1]["type"] == "done"
        await bo.until(lambda: bo.play["moves"] == 1)
        await site.stop()


async def test_a_node_that_is_cut_off_lets_go_is_not_ready_and_comes_back_by_itself(
    node, clock, database, monkeypatch
):
    monkeypatch.setattr(routing, "PATIENCE_SECONDS", 0)
    async with line_to(database) as line:
        cut_off, other = await node(line.url), await node()
        code, (ada, *_) = await running_round(clock, cut_off, cut_off, cut_off)
        sand = ada.play["hourglass"]["left_ms"]
        line.cut()
        await ada.socket.send_json({"type": "pass-ring", "id": "unanswered", **YELLOW})
        with monkeypatch.context() as impatient:
            impatient.setattr(membership, "GIVE_UP_MS", 0)
            await until_closed(ada)
        assert "unanswered" not in [message.get("id") for message in ada.received]
        assert [(await cut_off.http.get(path)).status for path in ("/healthz", "/readyz")] == [
            200,
            503,
        ]
        with pytest.raises(ConnectionError, match=str(WSCloseCode.TRY_AGAIN_LATER.value)):
            await cut_off.knock(code, "Ada")
        clock.advance(60_000)
        await query(database, "UPDATE ringtable.nodes SET expires_at = now() WHERE id = 1")
        bo = await other.connect(code, "Bo")
        assert (bo.room["paused"], bo.play["hourglass"]["left_ms"]) == (True, sand)
        line.is_cut = False
        await until_status(cut_off, 200)
        await (await cut_off.connect(code, "Ada")).do("rename", name="Back")
        await bo.until(lambda: bo.room["members"][0]["name"] == "Back")
        await cut_off.stop()


async def test_a_node_that_was_taken_for_dead_sends_its_players_away(node, database):
    site = await node()
    code, (ada,) = await site.gather("fringers", "Ada")
    await query(database, "DELETE FROM ringtable.nodes")
    await until_closed(ada)
    await (await site.connect(code, "Ada")).do("rename", name="Again")


async def test_an_outdated_node_is_not_ready(node, database):
    await until_status(site := await node(), 200)
    await query(database, "UPDATE ringtable.format SET number = 99")
    await until_status(site, 503)


async def test_the_holder_notices_that_a_relayed_phone_has_gone_silent(node, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.3)
    one, two = await node(), await node()
    code, (ada,) = await one.gather("fringers", "Ada")
    bo, cy = await two.connect(code, "Bo"), await two.connect(code, "Cy")
    await asyncio.gather(bo.do("join", name="Lively"), cy.do("join", name="Silent"))
    cy.stop_reading()
    await ada.until(
        lambda: (
            [m["name"] for m in ada.room["members"][1:] if not m["present"]] == ["Silent"]
            and len(ada.room["members"]) == 3
        )
    )
    await bo.do("set-ready", ready=True)


async def test_the_holder_limits_the_visitor_and_not_the_node_that_relays(node, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SOCKETS_AN_ADDRESS", 1)
    one, two = await node(proxies=["127.0.0.1"]), await node(proxies=["127.0.0.1"])
    code = await one.open_table("fringers", "Ada")
    knocks = [(one, "10.0.0.1"), (two, "10.0.0.2"), (two, "10.0.0.3"), (two, "10.0.0.1")]
    answers = [await site.knock(code, "Ada", {"X-Forwarded-For": home}) for site, home in knocks]
    assert answers == ["welcome"] * 3 + ["too-many-sockets"]


@pytest.mark.parametrize("secret", ["", "a-guess", "é"])
async def test_only_a_node_can_speak_for_a_visitor(node, secret):
    code = await (site := await node()).open_table("fringers", "Ada")
    forged = {"Ringtable-Relay": secret, "Ringtable-Visitor": "10.0.0.1 https"}
    with pytest.raises(WSServerHandshakeError, match="421"):
        await site.knock(code, "Ada", forged)


async def test_a_wrong_node_url_is_named_and_nothing_goes_round_in_circles(
    node, database, monkeypatch, caplog
):
    monkeypatch.setattr(routing, "PATIENCE_SECONDS", 0)
    one, two = await node(), await node()
    code, _ = await one.gather("fringers", "Ada")
    await query(database, "UPDATE ringtable.nodes SET url = $1", two.url)
    with pytest.raises(ConnectionError):
        await two.knock(code, "Bo")
    assert "Give it the right --node-url" in caplog.text
