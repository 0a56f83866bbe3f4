"""The CPU that a move costs a node, a relay and the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.cluster.postgres import Postgres, query
from benchmarks.live import Server, server
from benchmarks.load.circles import Circle, FringersCircle
from benchmarks.load.runs import flat_out, paced, seated
from benchmarks.report import Row

SPELLS = 5
SPELL_SECONDS = 3
MANY_TABLES = 1_000
FEW_TABLES = 200
MOST_TABLES = 2_000
MOST_OVER_SQLITE = 1.3

_BYTES = """
    SELECT pg_current_wal_lsn() - '0/0', pg_total_relation_size('ringtable.entries'),
        (SELECT count(*) FROM ringtable.entries)
"""


class Entrance(NamedTuple):
    """Tables, and the server to which their phones are connected."""

    running: Server
    circles: Sequence[Circle]


class Contender(NamedTuple):
    servers: Sequence[Server]
    entrances: Sequence[Entrance]


class Cost(NamedTuple):
    """In microseconds of CPU a move."""

    servers: float
    database: float


_Play = Callable[[Entrance], Awaitable[object]]


def _a_move_a_second(entrance: Entrance) -> Awaitable[object]:
    return paced(entrance.circles, SPELL_SECONDS)


def _flat_out(entrance: Entrance) -> Awaitable[object]:
    return flat_out(*entrance, SPELL_SECONDS)


class Bench(AsyncExitStack[bool | None]):
    def __init__(self, postgres: Postgres) -> None:
        super().__init__()
        self._postgres = postgres

    async def sqlite(self, tables: int) -> Contender:
        return await self._seat([self.enter_context(server())], tables)

    async def nodes(self, count: int, tables_each: int) -> Contender:
        return await self._seat(await self._start(count), tables_each)

    async def relayed(self, tables: int) -> Contender:
        holder, relay = both = await self._start(2)
        circles = await self.enter_async_context(seated(relay, FringersCircle, tables, holder))
        return Contender(both, [Entrance(relay, circles)])

    async def by_turns(self, play: _Play, *contenders: Contender) -> list[Cost]:
        """Medians. They take turns, so that a change in the machine falls on all."""
        spells = [[await self._spell(play, each) for each in contenders] for _ in range(SPELLS)]
        return [Cost(*map(median, zip(*own, strict=True))) for own in zip(*spells, strict=True)]

    async def _start(self, count: int) -> list[Server]:
        database = await self._postgres.new_database()
        # Aside, since the tables that are seated already have to answer their pings.
        return [
            await asyncio.to_thread(self.enter_context, server(database=database))
            for _ in range(count)
        ]

    async def _seat(self, servers: Sequence[Server], tables: int) -> Contender:
        """As when routed by code: all the phones of a table come to one node."""
        seatings = ((each, seated(each, FringersCircle, tables)) for each in servers)
        entrances = [Entrance(each, await self.enter_async_context(s)) for each, s in seatings]
        return Contender(servers, entrances)

    async def _spell(self, play: _Play, contender: Contender) -> Cost:
        def readings() -> tuple[float, float, int]:
            cpu = sum(each.cpu_seconds() for each in contender.servers)
            moves = sum(entrance.circles[0].tally["seen"] for entrance in contender.entrances)
            return cpu, self._postgres.cpu_seconds(), moves

        before = readings()
        await asyncio.gather(*map(play, contender.entrances))
        servers, database, moves = (b - a for a, b in zip(before, readings(), strict=True))
        return Cost(servers / moves * 1e6, database / moves * 1e6)


async def against_sqlite(postgres: Postgres) -> list[Row]:
    rows = []
    for name, play, tables in (
        (f"{MANY_TABLES:,} tables at a move a second", _a_move_a_second, MANY_TABLES),
        (f"{FEW_TABLES} tables flat out", _flat_out, FEW_TABLES),
    ):
        async with Bench(postgres) as bench:
            both = await bench.sqlite(tables), await bench.nodes(1, tables)
            alone, node = await bench.by_turns(play, *both)
        ratio, target = node.servers / alone.servers, f"at most {MOST_OVER_SQLITE}"
        rows += [
            Row(f"{name}: SQLite; a node", f"{alone.servers:.0f}; {node.servers:.0f} µs"),
            Row("… the ratio", f"{ratio:.2f}", target, ratio <= MOST_OVER_SQLITE),
            Row("… PostgreSQL itself", f"{node.database:.0f} µs"),
        ]
    return rows


async def more_nodes(postgres: Postgres) -> list[Row]:
    rows = []
    for name, play in ("at a move a second", _a_move_a_second), ("flat out", _flat_out):
        async with Bench(postgres) as bench:
            contenders = [await bench.nodes(count, FEW_TABLES) for count in (1, 4)]
            contenders.append(await bench.relayed(FEW_TABLES))
            one, four, relayed = (c.servers for c in await bench.by_turns(play, *contenders))
        rows += [
            Row(f"{FEW_TABLES} tables a node {name}: one node", f"{one:.0f} µs"),
            Row("… four nodes", f"{four:.0f} µs", "no more than one", four <= one),
            Row("… all five sockets relayed: both nodes together", f"{relayed:.0f} µs"),
        ]
    return rows


async def a_full_node(postgres: Postgres) -> list[Row]:
    database, seconds = await postgres.new_database(), 30
    with server(database=database) as node:
        async with seated(node, FringersCircle, MOST_TABLES) as circles:
            (before,), cpu = await query(database, _BYTES), postgres.cpu_seconds()
            delays = await paced(circles, seconds)
            cpu, (after,) = postgres.cpu_seconds() - cpu, await query(database, _BYTES)
    wal, stored, entries = (b - a for a, b in zip(before, after, strict=True))
    p99, is_complete = quantiles(delays, n=100)[-1], len(delays) == MOST_TABLES * seconds
    return [
        Row(
            f"{MOST_TABLES:,} tables on one node at a move a second: to the last screen",
            f"median {median(delays):.1f} ms, p99 {p99:.1f} ms",
            "p99 at most 50 ms",
            p99 <= 50 and is_complete,
        ),
        Row(
            "… PostgreSQL's CPU, WAL and table a move",
            f"{cpu / len(delays) * 1e6:.0f} µs, {wal / entries:.0f} B, {stored / entries:.0f} B",
        ),
    ]
