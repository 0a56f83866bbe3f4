"""examples/take_a_seat.py, as a process of its own at a real server."""

import asyncio
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from tests.support.paths import ROOT

pytestmark = pytest.mark.anyio

CLIENT = ROOT / "examples" / "take_a_seat.py"


@asynccontextmanager
async def client(site, code):
    async with site.http.get(f"/t/{code}/qr.svg") as response:
        address = str(response.url.parent)
    process = await asyncio.create_subprocess_exec(
        sys.executable, CLIENT, address, "--pause=0", stderr=asyncio.subprocess.PIPE
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


@asynccontextmanager
async def started(site, game, options, clients, bots=0):
    """Yields the host, who only looks on."""
    code, (host,) = await site.gather(game, "Ada")
    await host.do("set-seated", seated=False)
    await host.do("set-options", options={"game": game, **options})
    async with AsyncExitStack() as stack:
        for _ in range(clients):
            await stack.enter_async_context(client(site, code))
        await host.until(lambda: sum(each["ready"] for each in host.room["members"]) > clients)
        for _ in range(bots):
            await host.do("add-bot", skill="expert")
        await host.do("start")
        yield host


async def test_three_of_them_win_a_round_of_bling_bling(site, clock):
    hands = ["RY*/-/T/P/K", "-/Y/T/P/K", "R/YR/T/P/K"]
    deal = {"level": "easy", "hands": hands, "cards": ["R/Y/T/P/K"]}
    async with started(site, "fringers", {"deal": deal}, clients=3) as host:
        clock.advance(host.play["reveal_in_ms"])
        await host.until(lambda: host.play["phase"] == "won")
    assert all(hand["complete"] for hand in host.play["hands"])


async def test_two_of_them_draw_cards_and_ride_to_the_end(site, clock):
    async with started(site, "carousel", {}, clients=2) as host:
        await ride_out(host, clock)
    assert host.play["rings_remaining"] == 0


async def test_it_beats_a_wizard_and_claims_the_whole_gold_ring(site, clock):
    async with started(site, "carousel", {"places": [1, 3]}, clients=1, bots=1) as host:
        await ride_out(host, clock)
    assert (host.play["winner"], host.play["prize"]) == (1, 1)


async def ride_out(host, clock):
    while not host.play["over"]:
        await host.socket.send_json({"type": "ping"})
        while (await host.receive())["type"] != "pong":
            pass
        clock.tick()


async def test_it_says_why_it_cannot_join(site):
    code, (host,) = await site.gather("fringers", "Ada")
    await host.do("set-locked", locked=True)
    async with client(site, code) as process:
        _, said = await process.communicate()
    assert (process.returncode, said.decode().strip()) == (
        1,
        "The table refused to let us join: locked",
    )
