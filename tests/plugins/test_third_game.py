"""A game that the platform has never heard of needs only its place in the list."""

import pytest

from ringtable.games import GAMES
from ringtable.plugins.game_set import GameSet
from tests.support.last_stick import LAST_STICK
from tests.support.sockets import open_site

pytestmark = pytest.mark.anyio

THREE_GAMES = GameSet(*GAMES.plugins, LAST_STICK)


@pytest.mark.parametrize("games", [THREE_GAMES, GameSet(LAST_STICK)], ids=["third", "alone"])
async def test_it_is_played_with_a_bot_and_hints_and_outlasts_a_restart(tmp_path, clock, games):
    async with open_site(tmp_path, clock, games=games) as site:
        code, (ada,) = await site.gather("sticks", "Ada")
        await ada.do("add-bot", skill="expert")
        await ada.do("set-options", options={"game": "sticks", "sticks": 5})
        await ada.do("start")
        assert (await ada.send("take-sticks", count=3))["reason"] == "malformed"
        assert (await ada.send("ask-hint"))["hint"] == {"game": "sticks", "count": 2}
        await ada.do("take-sticks", count=2)
        await ada.until(lambda: ada.play["sticks"] == 2)

    async with open_site(tmp_path, clock, games=games) as site:
        ada = await site.connect(code, "Ada")
        assert ada.play == {"game": "sticks", "sticks": 2, "seat": 1}
        await ada.do("take-sticks", count=2)
        assert (await ada.send("take-sticks", count=1))["reason"] == "wait"
        replay = await (await site.http.get(f"/t/{code}/replay/1.json")).json()
        assert replay["names"] == ["Ada", "Twig"]
        assert list(dict.fromkeys(replay["sticks"])) == [5, 3, 2, 0]


async def test_it_gets_its_studies_pages_and_schema_beside_the_other_games(tmp_path, clock):
    async with open_site(tmp_path, clock, games=THREE_GAMES) as site:
        best = await site.http.post("/api/studies/sticks/best", json={"sticks": 8})
        assert (await best.json())["count"] == 2
        assert (await site.http.get("/sticks/rules")).status == 200
        types = (await (await site.http.get("/api/schema")).json())["$defs"]
        assert {"$ref": "#/$defs/TakeSticks"} in types["ClientMessage"]["anyOf"]
        assert "wait" in types["RefusalReason"]["enum"]

        _, (ada,) = await site.gather("carousel", "Ada")
        refused = await ada.send("set-options", options={"game": "sticks"})
        assert refused["reason"] == "wrong-game"


async def test_a_server_without_it_refuses_it(site):
    new_table = {"game": "sticks", "name": "Ada", "token": "0" * 32}
    assert (await site.http.post("/api/tables", json=new_table)).status == 400
    assert (await site.http.get("/sticks/rules")).status == 404
