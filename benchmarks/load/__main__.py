"""The server under load, against its targets. It has a process to itself."""

import asyncio
import sqlite3
import tempfile
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path
from statistics import median, quantiles

import uvloop

from benchmarks.live import Server, server
from benchmarks.load.circles import BareCircle, FringersCircle
from benchmarks.load.runs import Speed, flat_out, paced, prepare_for_many_clients, seated
from benchmarks.report import Row, print_rows
from ringtable.store.interface import StoredLog
from ringtable.store.opening import open_upkeep
from ringtable.store.sqlite.folder import DATABASE_NAME

MOST_TABLES = 2_000
MANY_TABLES = 1_000
FEW_TABLES = 100
PACED_SECONDS = 30
RUNS = 5
BURSTS = 5
BURST_SECONDS = 2
ENTRIES_A_TABLE = 200
WAVES = 10
LEVEL = 1.2
"""What still counts as no growth."""


async def a_move_a_second() -> list[Row]:
    with server() as running:
        async with seated(running, FringersCircle, MOST_TABLES) as circles:
            delays = await paced(circles, PACED_SECONDS)
            megabytes, tally = running.megabytes(), circles[0].tally
        stored = stored_passes(running)
    due, p99 = MOST_TABLES * PACED_SECONDS, quantiles(delays, n=100)[-1]
    lost = due - min(tally["seen"], tally["confirmed"], stored)
    return [
        Row(
            f"{MOST_TABLES:,} tables at a move a second: to the last screen",
            f"median {median(delays):.1f} ms, p99 {p99:.1f} ms",
            "p99 at most 50 ms",
            p99 <= 50,
        ),
        Row("… not seen, confirmed and stored", f"{lost} of {due:,}", "none", lost == 0),
        Row("… memory, with the workers", f"{megabytes:.0f} MB", "under 1 GB", megabytes < 1_000),
    ]


def stored_passes(running: Server) -> int:
    query = "SELECT count(*) FROM entries WHERE instr(entry, CAST('ring-passed' AS BLOB))"
    with closing(sqlite3.connect(running.data / DATABASE_NAME)) as database:
        return int(database.execute(query).fetchone()[0])


async def by_turns(
    *contenders: tuple[Server, type[BareCircle | FringersCircle], int],
) -> list[Speed]:
    """Median speeds flat out. They take turns, so that a change in the machine falls on all."""
    async with AsyncExitStack() as stack:
        ready = [
            (running, await stack.enter_async_context(seated(running, kind, tables)))
            for running, kind, tables in contenders
        ]
        rounds = [[await flat_out(*each, BURST_SECONDS) for each in ready] for _ in range(BURSTS)]
    return medians(rounds)


def medians(rounds: list[list[Speed]]) -> list[Speed]:
    """Each contender's, over rounds that list them in one order."""
    return [Speed(*map(median, zip(*own, strict=True))) for own in zip(*rounds, strict=True)]


async def against_bare_broadcast() -> list[Row]:
    tables = 2 * FEW_TABLES
    runs = []
    for _ in range(RUNS):  # One process can be a few percent faster than the next.
        with server("benchmarks.load.bare") as yardstick, server() as running:
            contenders = (yardstick, BareCircle, tables), (running, FringersCircle, tables)
            runs.append(await by_turns(*contenders))
    bare, ours = medians(runs)
    ratios = [own.moves_per_second / other.moves_per_second for other, own in runs]
    ratio = median(ratios)
    spread = f"{ratio:.3f}, from {min(ratios):.3f} to {max(ratios):.3f}"
    return [
        Row(f"{tables} tables flat out: a bare aiohttp broadcast", str(bare)),
        Row("… Ringtable", str(ours)),
        Row(f"… the ratio, over {RUNS} runs", spread, "at least 0.40", ratio >= 0.40),
    ]


async def store_history(data: Path, tables: int) -> None:
    """One real table's log, copied under codes that are never drawn."""
    with server() as running:
        async with seated(running, FringersCircle, 1) as (circle,):
            for _ in range(ENTRIES_A_TABLE):
                circle.move((seen := asyncio.Event()).set)
                await seen.wait()
                await asyncio.sleep(0.01)
        async with open_upkeep(running.data) as upkeep:
            (log,) = [log async for log in upkeep.read_all() if isinstance(log, StoredLog)]
    async with open_upkeep(data, create=True) as upkeep, upkeep.filling() as add:
        for number in range(tables):
            await add(log._replace(code=f"{number}OLD"))


async def growth() -> list[Row]:
    contenders = []
    with ExitStack() as stack:
        for live, stored in (1, 1), (10, 1), (1, 10):
            data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            await store_history(data, stored * MANY_TABLES)
            running = stack.enter_context(server(data=data))
            contenders.append((running, FringersCircle, live * FEW_TABLES))
        base, *larger = (speed.cpu_microseconds for speed in await by_turns(*contenders))
    history = f"{MANY_TABLES * ENTRIES_A_TABLE:,} stored moves"
    target = f"at most {LEVEL} times that"
    return [
        Row(f"CPU a move, with {FEW_TABLES} tables and {history}", f"{base:.0f} µs"),
        *(
            Row(f"… with ten times the {what}", f"{cost:.0f} µs", target, cost <= LEVEL * base)
            for what, cost in zip(("tables", "stored moves"), larger, strict=True)
        ),
    ]


async def comings_and_goings() -> list[Row]:
    megabytes = []
    with server("benchmarks.load.forgetful") as running:
        for _ in range(WAVES):
            async with seated(running, FringersCircle, MANY_TABLES) as circles:
                await paced(circles, 1)
            await asyncio.sleep(3)  # For the tables to leave memory.
            megabytes.append(running.process.memory_info().rss / 1e6)
    return [
        Row(
            f"Memory as {WAVES} waves of {MANY_TABLES:,} tables come and go",
            ", ".join(f"{each:.0f}" for each in megabytes) + " MB",
            f"the last at most {LEVEL} times the third",
            megabytes[-1] <= LEVEL * megabytes[2],
        )
    ]


def main() -> None:
    prepare_for_many_clients()
    parts = (a_move_a_second, against_bare_broadcast, growth, comings_and_goings)
    print_rows("Load", (row for part in parts for row in uvloop.run(part())))


if __name__ == "__main__":
    main()
