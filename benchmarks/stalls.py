"""Does any request hold up a quiet table, and how long does a whole school wait for its hints?

Arguments choose the kinds of request whose names hold them, or "school".
"""

import asyncio
import io
import json
import multiprocessing
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp
import psutil
import uvloop

from benchmarks import dearest, long_logs
from benchmarks.busy_server import summary, timed_pass
from benchmarks.clients import Client, avoid_garbage_pauses, from_another_home
from benchmarks.live import server
from benchmarks.report import Row, print_rows
from benchmarks.school import CHILDREN, school_rows
from ringtable.core import limits

ASKERS = 35
TARGET_MS = 50
SECONDS_A_KIND = 3
SECONDS_A_MOVE = 0.02
SECONDS_A_WAVE = 0.5
"""All who have their answer ask again together, so often."""
_PATIENCE_SECONDS = 120
_LONGEST_HOST = ".".join(["h" * 60] * 4)


class Request(NamedTuple):
    path: str
    body: Callable[[], object] | None = None


_NEW = {"name": "Ada", "token": long_logs.TOKEN}
REQUESTS = {
    **{name: Request(f"/api/studies/{name}", body) for name, body in dearest.STUDIES.items()},
    **{name: Request(f"/paper/{name}.html?{query}") for name, query in dearest.PRINTABLES.items()},
    f"A replay from {long_logs.TABLE_ENTRIES:,} entries": Request(
        f"/t/{long_logs.TABLE}/replay/{long_logs.ROUNDS}.json"
    ),
    "cards.json": Request(f"/g/{long_logs.CLASS}/cards.json"),
    "results.csv": Request(f"/g/{long_logs.CLASS}/results.csv"),
    "qr.svg": Request(f"/t/{long_logs.TABLE}/qr.svg"),
    "api/schema": Request("/api/schema"),
    "The page": Request("/"),
    "Play now": Request(
        "/api/tables", lambda: _NEW | {"game": "carousel", "play_now": True, "stage": 9}
    ),
}


async def _keep_asking(url: str, request: Request) -> Counter[int]:
    """The statuses. It goes on until one is answered, and then the others hang up."""
    body = json.dumps(request.body()).encode() if request.body else None
    statuses, answered, numbers = Counter[int](), asyncio.Event(), count()

    async def ask() -> None:
        while True:
            async with http.request(
                "POST" if body else "GET",
                request.path,
                params={"unshared": next(numbers)},  # No cache helps.
                data=io.BytesIO(body) if body else None,
                headers=from_another_home(),
            ) as response:
                answer = await response.read()
            statuses[response.status] += 1
            if response.ok:
                answered.set()
            elif json.loads(answer)["reason"] != "busy":
                raise RuntimeError(f"{request.path} was refused: {answer!r}")
            await asyncio.sleep(-time.monotonic() % SECONDS_A_WAVE)

    headers = {"Authorization": f"Bearer {long_logs.TOKEN}", "Host": _LONGEST_HOST}
    async with (
        asyncio.timeout(_PATIENCE_SECONDS),
        aiohttp.ClientSession(url, headers=headers) as http,
        asyncio.TaskGroup() as group,
    ):
        askers = [group.create_task(ask()) for _ in range(ASKERS)]
        await asyncio.sleep(SECONDS_A_KIND)
        await answered.wait()
        for asker in askers:
            asker.cancel()
    return statuses


def _crowd(url: str, kind: str) -> Counter[int]:
    return uvloop.run(_keep_asking(url, REQUESTS[kind]))


class QuietTable:
    def __init__(self, people: list[Client]) -> None:
        self._people = people
        self._rng = Random(1)

    async def make_room(self) -> None:
        """Starts a new round, unless this one has moves enough left."""
        host = self._people[0]
        if host.play and host.play["moves"] < limits.MAX_MOVES // 2:
            return
        if host.play:
            await host.send("return-to-lobby")
        await host.send("set-options", options={"game": "fringers", "timer": "none"})
        for person in self._people:
            await person.send("set-ready", ready=True)
        await host.send("start")
        for person in self._people:
            await person.until_play(lambda play: play["phase"] == "running" and not play["moves"])

    async def delays_ms(self, until: asyncio.Future[Counter[int]]) -> list[float]:
        """From when each move was due, so that a stall counts for every move that it holds up."""
        delays, due = [], time.perf_counter()
        while not until.done():
            if self._people[0].play["moves"] == limits.MAX_MOVES:
                await self.make_room()
                due = time.perf_counter()
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())
            await timed_pass(self._people, self._rng)
            delays.append((time.perf_counter() - due) * 1000)
            due += SECONDS_A_MOVE
        overdue_ms = (time.perf_counter() - due) * 1000
        return [*delays, *range(round(overdue_ms), 0, -round(SECONDS_A_MOVE * 1000))]


async def _seat_three(url: str) -> tuple[aiohttp.ClientSession, QuietTable]:
    http = aiohttp.ClientSession(url)
    host = await Client.join(http)
    return http, QuietTable([host, *[await Client.join(http, host.path) for _ in range(2)]])


def _stolen_seconds() -> float:
    """In which a virtual machine's host did not let it run. Only Linux tells."""
    return getattr(psutil.cpu_times(), "steal", 0.0)


async def _beside(table: QuietTable, crowd: Executor, url: str, kind: str) -> Row:
    await table.make_room()
    stolen_before = _stolen_seconds()
    if kind in REQUESTS:
        asking = asyncio.wrap_future(crowd.submit(_crowd, url, kind))
    else:
        asking = asyncio.create_task(asyncio.sleep(SECONDS_A_KIND, Counter[int]()))
    middle, p99 = summary(await table.delays_ms(asking))
    statuses = await asking
    result = f"{middle:.1f}; {p99:.1f} ms; {statuses.total() - statuses[503]:,}; {statuses[503]:,}"
    result += f"; {_stolen_seconds() - stolen_before:.2f} s"
    return Row(kind, result, f"p99 {TARGET_MS} ms", p99 <= TARGET_MS)


def _table_rows(kinds: list[str]) -> Iterator[Row]:
    with (
        tempfile.TemporaryDirectory() as folder,
        asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner,
        # In a process of its own, so that its work does not count as the table's delay.
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as crowd,
    ):
        runner.run(long_logs.store_long_logs(Path(folder)))
        with server(data=Path(folder)) as running:
            http, table = runner.run(_seat_three(running.url))
            for kind in "Nothing", *kinds:
                yield runner.run(_beside(table, crowd, running.url, kind))
            runner.run(http.close())


def main(chosen: list[str]) -> None:
    dearest.require_complete()
    avoid_garbage_pauses()
    if kinds := [kind for kind in REQUESTS if not chosen or any(c in kind for c in chosen)]:
        title = f"A move beside {ASKERS} requests: median; p99; answered; `busy`; CPU stolen"
        print_rows(title, _table_rows(kinds))
    if not chosen or "school" in chosen:
        title = f"{CHILDREN} first hints: refused; median; slowest; median since the first tap"
        print_rows(title, school_rows())


if __name__ == "__main__":
    main(sys.argv[1:])
