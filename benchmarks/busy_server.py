"""Do twenty tables of ten bots slow a table of people?"""

import asyncio
import statistics
import time
from collections import Counter
from random import Random

import aiohttp

from benchmarks.clients import Client
from benchmarks.live import server
from benchmarks.report import print_table

BOT_TABLES = 20
ROUNDS = 3
PASSES_PER_ROUND = 200
PASSES_PER_HINT = 20
SECONDS_BETWEEN_PASSES = 0.08
UNNOTICED_MS = 10


async def people_play(http: aiohttp.ClientSession) -> tuple[list[float], list[float]]:
    """Milliseconds from each pass to the last screen, and from each Hint tap to its answer."""
    rng = Random(1)
    host = await Client.join(http)
    people = [host, await Client.join(http, host.path), await Client.join(http, host.path)]
    passes, hints = [], []
    for _ in range(ROUNDS):
        for person in people:
            await person.send("set-ready", ready=True)
        await host.send("start")
        await host.until_play(lambda play: play["phase"] == "running")
        for number in range(1, PASSES_PER_ROUND + 1):
            passes.append(await timed_pass(people, rng))
            if number % PASSES_PER_HINT == 0:
                started = time.perf_counter()
                await host.send("ask-hint")
                hints.append((time.perf_counter() - started) * 1000)
            await asyncio.sleep(SECONDS_BETWEEN_PASSES)
            if (hourglass := host.play["hourglass"])["left_ms"] < 5000:
                await host.send("turn-hourglass", spare_rings=hourglass["spare_rings"])
        await host.send("return-to-lobby")
    return passes, hints


async def timed_pass(people: list[Client], rng: Random) -> float:
    hands, made = people[0].play["hands"], people[0].play["moves"]
    giver, command = rng.choice(
        [
            (giver, {"finger": finger, "ring": stack[-1], "receiver": hand["left"], "target": to})
            for giver, hand in zip(people, hands, strict=True)
            for finger, stack in enumerate(hand["stacks"], 1)
            for to, accepted in enumerate(hands[hand["left"] - 1]["accepts"], 1)
            if stack and stack[-1] in accepted
        ]
    )
    started = time.perf_counter()
    await giver.send("pass-ring", **command)
    for person in people:
        await person.until_play(lambda play: play["moves"] > made)
    return (time.perf_counter() - started) * 1000


async def bots_play(http: aiohttp.ClientSession, totals: Counter[str]) -> None:
    watcher = await Client.join(http)
    await watcher.send("set-seated", seated=False)
    await watcher.send("set-options", options={"game": "fringers", "level": "difficult"})
    for _ in range(10):
        await watcher.send("add-bot", skill="expert")
    while True:
        await watcher.send("start")
        await watcher.until_play(lambda play: play["phase"] in ("won", "lost"))
        totals[watcher.play["phase"]] += 1


def summary(times: list[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=100, method="inclusive")[98]


async def measure(url: str) -> None:
    totals: Counter[str] = Counter()
    async with aiohttp.ClientSession(url) as http:
        alone = await people_play(http)
        bots = [asyncio.create_task(bots_play(http, totals)) for _ in range(BOT_TABLES)]
        crowded = await people_play(http)
        for table in bots:
            if not table.cancel():
                table.result()
    rows = []
    for name, (passes, hints) in (("alone", alone), (f"beside {BOT_TABLES} bot tables", crowded)):
        figures = (*summary(passes), statistics.median(hints), max(hints))
        rows.append([name, *(f"{ms:.1f} ms" for ms in figures)])
    header = ("", "Pass, median", "Pass, p99", "Hint, median", "Hint, slowest")
    print_table("A table of three people", header, rows)
    added = summary(crowded[0])[1] - summary(alone[0])[1]
    verdict = "met" if added <= UNNOTICED_MS else "MISSED"
    print(f"The bots add {added:.1f} ms to the p99; target at most {UNNOTICED_MS} ms: {verdict}.")
    print(f"Meanwhile they won {totals['won']} rounds and lost {totals['lost']}.")


if __name__ == "__main__":
    with server() as running:
        asyncio.run(measure(running.url))
