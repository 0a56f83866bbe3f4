"""Driving a server: at a steady pace, or as fast as it answers."""

import asyncio
import resource
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from benchmarks.clients import avoid_garbage_pauses
from benchmarks.live import Server
from benchmarks.load.circles import BareCircle, Circle, FringersCircle

_SEATING_AT_ONCE = 50
_PATIENCE_SECONDS = 10
_OPEN_FILES = 16_384
"""The 10,000 sockets of 2,000 tables, and room for more."""


class Speed(NamedTuple):
    moves_per_second: float
    cpu_microseconds: float
    """The server's, for each move."""

    def __str__(self) -> str:
        return f"{self.moves_per_second:,.0f} moves/s, {self.cpu_microseconds:.0f} µs of CPU each"


def prepare_for_many_clients() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, _OPEN_FILES), most_files))
    avoid_garbage_pauses()


@asynccontextmanager
async def seated(
    server: Server,
    kind: type[BareCircle | FringersCircle],
    tables: int,
    holder: Server | None = None,
) -> AsyncIterator[Sequence[Circle]]:
    """Tables with their rounds running. They share one tally. `server` relays to any `holder`."""
    tally, limit = Counter[str](), asyncio.Semaphore(_SEATING_AT_ONCE)

    async def seat(http: aiohttp.ClientSession) -> Circle:
        async with limit:
            circle = await kind.seat(http, server.port, (holder or server).port, tally)
        if isinstance(circle, FringersCircle):
            await circle.revealed.wait()
        return circle

    async with aiohttp.ClientSession() as http:
        circles = await asyncio.gather(*(seat(http) for _ in range(tables)))
    try:
        yield circles
    finally:
        for circle in circles:
            circle.close()


async def paced(circles: Sequence[Circle], seconds: int) -> list[float]:
    """Each table moves once a second. Milliseconds from when a move was due to the last screen."""
    delays: list[float] = []

    async def play(circle: Circle, first: float) -> None:
        for due in (first + second for second in range(seconds)):
            await asyncio.sleep(due - time.monotonic())
            seen = asyncio.Event()
            began = min(due, time.monotonic())
            circle.move(seen.set)
            await seen.wait()
            delays.append((time.monotonic() - began) * 1000)

    start = time.monotonic() + 0.5
    tasks = [
        asyncio.create_task(play(circle, start + number / len(circles)))
        for number, circle in enumerate(circles)
    ]
    ended, _ = await asyncio.wait(tasks, timeout=seconds + _PATIENCE_SECONDS)
    await asyncio.gather(*ended)  # Raises if a socket was closed.
    await asyncio.sleep(0.1)  # For the last confirmations.
    return delays


async def flat_out(server: Server, circles: Sequence[Circle], seconds: float) -> Speed:
    """Each table moves as soon as all five have seen its last move."""
    tally, running = circles[0].tally, True

    def keep_moving(circle: Circle) -> None:
        def again() -> None:
            if running:
                circle.move(again)

        again()

    seen, cpu, began = tally["seen"], server.cpu_seconds(), time.monotonic()
    for circle in circles:
        keep_moving(circle)
    await asyncio.sleep(seconds)
    running = False
    moves, cpu = tally["seen"] - seen, server.cpu_seconds() - cpu
    speed = Speed(moves / (time.monotonic() - began), cpu / moves * 1e6)
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while tally["seen"] < tally["sent"]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return speed
