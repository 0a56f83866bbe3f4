import csv
import re

import aiohttp
import pytest

from tests.support.gatherings import Gathering, catch_up, right_answer
from tests.support.sockets import Site

pytestmark = pytest.mark.anyio


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:
        yield http


async def fetch(http, path, content_type):
    async with http.get(path) as response:
        assert response.content_type == content_type
        return await response.text()


async def test_the_page_and_its_script(http):
    script = re.search(r'src="\.(/assets/[^"]+\.js)"', await fetch(http, "/", "text/html"))[1]
    assert await fetch(http, script, "text/javascript")


async def test_a_hinted_pass_in_fringers(http):
    code, players = await Site(http).gather("fringers", "Ada Bo Zoë")
    assert "<svg" in await fetch(http, f"/t/{code}/qr.svg", "image/svg+xml")
    ada = players[0]
    await ada.do("start")
    await ada.until(lambda: ada.play["phase"] == "running")
    hint = (await ada.send("ask-hint"))["hint"]
    move = {key: hint[key] for key in ("finger", "ring", "receiver", "target")}
    await players[hint["giver"] - 1].do("pass-ring", **move)
    await ada.until(lambda: ada.play["moves"] == 1)


async def test_a_ring_taken_on_the_carousel(http):
    _, (ada, bo) = await Site(http).gather("carousel", "Ada Bo")
    await ada.do("set-options", options={"game": "carousel", "places": [1, 3]})
    await bo.do("set-ready", ready=True)
    await ada.do("start")
    await ada.do("take-ring", turn=0)
    await bo.until(lambda: bo.play and bo.play["rings_held"][0] == 1)


async def test_a_class_answers_and_rides_in_pairs(http):
    room = await Gathering.open(Site(http))
    ada, zoe = await room.join("Ada Zoë")
    await room.leader.do("begin", kind="set", topic="win")
    await catch_up(ada)
    await ada.answer(**right_answer(ada.activity["tasks"][0]))
    await room.leader.until(lambda: room.leader.row("Ada")["right_at_once"] == 1)
    rows = csv.DictReader((await (await room.get("results.csv")).text()).splitlines())
    assert [row["name"] for row in rows] == ["Ada", "Zoë"]
    await room.leader.do("begin", kind="pairs")
    table = await room.table_of(zoe)
    await table.until(lambda: table.play)
    assert {seat["name"] for seat in table.room["lineup"]} == {"Ada", "Zoë"}


async def test_the_daily_puzzle(http):
    async with http.post("/api/studies/fringers/daily", json={"date": "2026-01-05"}) as response:
        assert (await response.json())["way"]["proved"]


async def test_the_schema(http):
    async with http.get("/api/schema") as response:
        day = (await response.json())["$defs"]["PuzzleDay"]
    assert day["properties"] == {"date": {"type": "string", "format": "date"}}


@pytest.mark.parametrize("paper", ["worksheet.html?seed=1", "kit.html", "guide.html?language=de"])
async def test_paper(http, paper):
    assert "<svg" in await fetch(http, f"/paper/carousel/{paper}", "text/html")


async def test_the_extra_metrics(http, server):
    assert "ringtable_sockets " in await fetch(http, server.metrics_url, "text/plain")


async def test_a_backup_beside_the_running_server_holds_its_tables(http, server, ringtable):
    code = await Site(http).open_table("fringers", "Ada")
    ringtable("backup ringtable.sqlite3 --data", server.data)
    assert code in ringtable("prune --older-than 0 --dry-run --data .")
