"""Ten classes behind one address, in which every child answers at the same instant.

Any refusal ends it with an error.
"""

import asyncio
import secrets
import time
from random import Random
from statistics import median, quantiles
from typing import Self

import aiohttp
import uvloop

from benchmarks.clients import Client, Message, avoid_garbage_pauses
from benchmarks.live import Server, server
from benchmarks.report import Row, print_rows
from ringtable.carousel import Setup
from ringtable.carousel.curriculum.puzzles import ways_to_win

CLASSES = 10
CHILDREN = 35
TARGET_MS = 250
_QUESTIONS = 10
_PATIENCE_SECONDS = 120


class Classroom:
    def __init__(self, path: str, teacher: Client, children: list[Client]) -> None:
        self.path = path
        self.teacher = teacher
        self.children = children
        self.delays_ms: list[float] = []
        self._awaited: dict[tuple[int, int], float] = {}
        """When each child's answer to a task was due."""
        teacher.on_state = self._read_board

    @classmethod
    async def open(cls, http: aiohttp.ClientSession) -> Self:
        token, roster = secrets.token_hex(16), [f"Child {n}." for n in range(CHILDREN)]
        body = {"kind": "class", "name": "4b", "token": token, "roster": roster}
        async with http.post("/api/gatherings", json=body) as response:
            path = f"/g/{(await response.json())['code']}"
        teacher = await Client.connect(http, path, token)
        _projector, *children = await asyncio.gather(
            *(Client.connect(http, path) for _ in range(CHILDREN + 1))
        )
        await asyncio.gather(*(c.send("pick-name", member=n) for n, c in enumerate(children, 1)))
        return cls(path, teacher, children)

    async def begin(self, kind: str, topic: str = "") -> None:
        await self.teacher.send("begin", kind=kind, topic=topic)
        activity = self.activity
        for child in self.children:
            await child.until(lambda state: state["gathering"]["activity"] == activity)

    @property
    def activity(self) -> Message:
        return dict(self.teacher.state["gathering"]["activity"])

    async def answer(self, task: int, answers: list[Message], due: float) -> None:
        self._awaited = {(member, task): due for member in range(1, CHILDREN + 1)}
        where = {"activity": self.activity["number"], "task": task}
        await asyncio.gather(
            *(
                child.send("answer", member=member, answer=answer, **where)
                for member, (child, answer) in enumerate(
                    zip(self.children, answers, strict=True), 1
                )
            )
        )
        await self.teacher.until(lambda _: not self._awaited)

    async def ride(self, http: aiohttp.ClientSession) -> list[Client]:
        await self.begin("pairs")
        codes = (child.state["device"]["members"][0]["table"]["code"] for child in self.children)
        seats = zip(codes, self.children, strict=True)
        return await asyncio.gather(*(Client.connect(http, f"/t/{t}", c.token) for t, c in seats))

    async def results(self, http: aiohttp.ClientSession) -> bytes:
        headers = {"Authorization": f"Bearer {self.teacher.token}"}
        response = await http.get(
            f"{self.path}/results.csv", headers=headers, raise_for_status=True
        )
        return await response.read()

    def _read_board(self) -> None:
        now = time.perf_counter()
        for row in self.teacher.state["board"]["children"] if self._awaited else ():
            for each in row["tries"]:
                if due := self._awaited.pop((row["id"], each["task"]), None):
                    self.delays_ms.append((now - due) * 1000)


def _random_answers(task: Message, rng: Random) -> list[Message]:
    if "options" in task:
        return [{"number": rng.choice(task["options"])} for _ in range(CHILDREN)]
    setup = task["setup"]
    ways = ways_to_win(Setup(setup["positions"], setup["rings"], setup["players"]))
    return [{"rides": rng.sample(ways, rng.randint(1, len(ways)))} for _ in range(CHILDREN)]


async def _all_answer(rooms: list[Classroom], task: int, rng: Random) -> None:
    answers = [_random_answers(room.activity["tasks"][task], rng) for room in rooms]
    due = time.perf_counter()
    await asyncio.gather(*(r.answer(task, a, due) for r, a in zip(rooms, answers, strict=True)))


def _delay_row(what: str, rooms: list[Classroom]) -> Row:
    delays = [delay for room in rooms for delay in room.delays_ms]
    for room in rooms:
        room.delays_ms.clear()
    p99 = quantiles(delays, n=100)[-1]
    measure = f"{what}: median; p99 of {len(delays):,} answers"
    return Row(
        measure, f"{median(delays):.0f}; {p99:.0f} ms", f"p99 {TARGET_MS} ms", p99 <= TARGET_MS
    )


async def _measure(running: Server) -> list[Row]:
    rng, rows = Random(1), []
    connector = aiohttp.TCPConnector(limit=0)
    async with (
        asyncio.timeout(_PATIENCE_SECONDS),
        aiohttp.ClientSession(running.url, connector=connector) as http,
    ):
        rooms = await asyncio.gather(*(Classroom.open(http) for _ in range(CLASSES)))
        for _ in range(_QUESTIONS):
            await asyncio.gather(*(room.begin("question", "pass") for room in rooms))
            await _all_answer(rooms, 0, rng)
        rows.append(_delay_row("One question", rooms))
        for topic, what in ("lesson", "Lesson steps"), ("every", "The dearest puzzles to mark"):
            await asyncio.gather(*(room.begin("set", topic) for room in rooms))
            for task in range(len(rooms[0].activity["tasks"])):
                await _all_answer(rooms, task, rng)
            rows.append(_delay_row(what, rooms))
        started = time.perf_counter()
        await asyncio.gather(*(room.ride(http) for room in rooms))
        rows.append(
            Row(
                "From ten taps on pairs until every child has a ride",
                f"{time.perf_counter() - started:.1f} s",
            )
        )
        confirmed = [await room.results(http) for room in rooms]
        running.process.kill()
    running.process.wait()
    with server(data=running.data) as restarted:
        async with aiohttp.ClientSession(restarted.url) as http:
            same = sum([await r.results(http) == c for r, c in zip(rooms, confirmed, strict=True)])
    return [
        *rows,
        Row("Spreadsheets that are the same after SIGKILL", f"{same}", "all", same == CLASSES),
    ]


def main() -> None:
    avoid_garbage_pauses()
    with server() as running:
        rows = uvloop.run(_measure(running))
    print_rows(f"{CLASSES} classes of {CHILDREN}", rows)


if __name__ == "__main__":
    main()
