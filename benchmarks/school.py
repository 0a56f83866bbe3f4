"""A school behind one address asks for its first hints, as the page does, on a new server."""

import asyncio
import json
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import Any

import aiohttp
import uvloop

from benchmarks.clients import Client
from benchmarks.dearest import SUNDAY
from benchmarks.live import server
from benchmarks.report import Row
from ringtable.fringers import Round
from ringtable.fringers.documents import read_games

CHILDREN = 300
TARGET_SECONDS = 3
_LAST_STAGE_WITH_HINTS = 8
_PATIENCE_SECONDS = 120

_Child = Callable[[aiohttp.ClientSession, int], Awaitable[float]]
"""Returns once it has a hint, with the time from which its wait counts."""
_MAY_ASK: dict[str, Callable[[dict[str, Any]], bool]] = {
    "fringers": lambda play: play["phase"] == "running",
    "carousel": lambda play: play["position"] == play["places"][0],
}


async def _post(http: aiohttp.ClientSession, path: str, **body: object) -> Any:
    async with http.post(f"/api/{path}", json=body, raise_for_status=True) as response:
        return await response.json()


async def _daily_puzzle(moves: int, http: aiohttp.ClientSession, child: int) -> float:
    began = time.perf_counter()
    for _ in "menu", "board":
        daily = await _post(http, "studies/fringers/daily", date=SUNDAY)
        await _post(http, "studies/fringers/position", **daily["deal"])
    played, rng = daily["deal"], Random(child)
    for _ in range(moves):
        game = read_games(json.dumps(played))[0]
        played["moves"].append(
            str(rng.choice(Round.start(game.deal).play(game.moves).legal_moves()))
        )
        await _post(http, "studies/fringers/position", **played)
    await _post(http, "studies/fringers/hint", played=played, known=[daily["way"]["moves"]])
    return began


async def _daily_ride(http: aiohttp.ClientSession, child: int) -> float:
    """The page has its hint once it has the ride."""
    began = time.perf_counter()
    await _post(http, "studies/carousel/path")
    for _ in "card", "ride":
        daily = await _post(http, "studies/carousel/daily", date=SUNDAY)
    await _post(http, "studies/carousel/ride", setup=daily["puzzle"]["setup"], choices="")
    return began


async def _play_now(game: str, stage: int, http: aiohttp.ClientSession, child: int) -> float:
    """Hint is tapped as soon as it may be: after the countdown, or at the child's first turn."""
    token = secrets.token_hex(16)
    table = {"game": game, "name": "Ada", "token": token, "play_now": True, "stage": stage}
    code = (await _post(http, "tables", **table))["code"]
    client = await Client.connect(http, f"/t/{code}", token)
    await client.until_play(_MAY_ASK[game])
    tapped = time.perf_counter()
    await client.send("ask-hint")
    return tapped


async def _measure(what: str, url: str, child: _Child) -> Row:
    async def timed(number: int) -> tuple[float, float]:
        since = await child(http, number)
        return time.perf_counter() - since, time.perf_counter() - began

    async with (
        asyncio.timeout(_PATIENCE_SECONDS),
        aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        began = time.perf_counter()
        outcomes = await asyncio.gather(*map(timed, range(CHILDREN)), return_exceptions=True)
    failures = [each for each in outcomes if isinstance(each, BaseException)]
    if len(failures) == CHILDREN:
        raise failures[0]
    waits, totals = zip(*(each for each in outcomes if isinstance(each, tuple)), strict=True)
    result = f"{len(failures)}; {median(waits):.1f} s; {max(waits):.1f} s; {median(totals):.1f} s"
    if failures:
        result += f" ({failures[0]})"
    met = not failures and median(waits) <= TARGET_SECONDS
    return Row(what, result, f"0; {TARGET_SECONDS} s", met)


def school_rows() -> Iterator[Row]:
    children: dict[str, _Child] = {
        "Sunday's puzzle": partial(_daily_puzzle, 0),
        "Sunday's puzzle, after two random moves each": partial(_daily_puzzle, 2),
        "Sunday's ride": _daily_ride,
        **{
            f"Play now: {game}, stage {stage}": partial(_play_now, game, stage)
            for game in ("fringers", "carousel")
            for stage in (1, _LAST_STAGE_WITH_HINTS)
        },
    }
    for what, child in children.items():
        with server() as running:
            yield uvloop.run(_measure(what, running.url, child))
