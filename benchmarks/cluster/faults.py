"""Nodes are killed, frozen and replaced, and PostgreSQL crashes, in the middle of busy tables."""

import asyncio
import signal
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from random import Random
from typing import Literal, NamedTuple, TypeAlias

import aiohttp

from benchmarks.cluster.nodes import Node, nodes
from benchmarks.cluster.postgres import Postgres, query
from benchmarks.kills import Audit, audit
from benchmarks.resenders import Resender, open_table
from ringtable.store.database_url import DatabaseUrl

Fault: TypeAlias = Literal["kill", "freeze", "upgrade", "crash"]

_FAULTS_A_TABLE = 10
"""Then new tables are opened, before a round has more moves than are allowed."""
_LONGEST_CRASH_SECONDS = 8
_IN_FLIGHT_SECONDS = 0.3
"""A move that is seen sooner after a fault may have been made before it."""
_PATIENCE_SECONDS = 90
_PROBE = aiohttp.ClientTimeout(total=2)
_BUSIEST = """
    SELECT url FROM ringtable.nodes JOIN ringtable.leases ON node = id WHERE code = ANY($1)
    GROUP BY url ORDER BY count(*) DESC LIMIT 1
"""


class Outcome(NamedTuple):
    audit: Audit
    seconds: dict[Fault, list[float]]
    """Until every player has seen a new move; after a crash, from PostgreSQL's return."""


async def suffer(
    postgres: Postgres, faults: Sequence[Fault], tables_a_game: int, rng: Random
) -> Outcome:
    database, everybody = await postgres.new_database(), list[Resender]()
    seconds = defaultdict[Fault, list[float]](list)
    async with AsyncExitStack() as stack:
        three = stack.enter_context(nodes(database, 3))
        sessions = [await stack.enter_async_context(_session(node)) for node in three]
        for start in range(0, len(faults), _FAULTS_A_TABLE):
            games = ["fringers", "carousel"] * tables_a_game
            players = [p for game in games for p in await open_table(sessions[0], game, rng)]
            everybody += players
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(_keep_playing(p, sessions, rng)) for p in players]
                for fault in faults[start : start + _FAULTS_A_TABLE]:
                    await _until_all_see_a_move(players)
                    await asyncio.sleep(rng.uniform(0, 0.5))
                    ((url,),) = await query(database, _BUSIEST, [p.code for p in players])
                    (busiest,) = (node for node in three if node.url == url)
                    seconds[fault].append(await _inflict(fault, busiest, postgres, players, rng))
                for task in playing:
                    task.cancel()
            async with asyncio.timeout(_PATIENCE_SECONDS):
                for player in players:
                    while player.unanswered:
                        await player.play(rng.choice(sessions), only_resend=True)
    return Outcome(await audit(DatabaseUrl.parse(database), everybody), seconds)


async def _inflict(
    fault: Fault, node: Node, postgres: Postgres, players: Sequence[Resender], rng: Random
) -> float:
    if fault == "crash":
        await asyncio.to_thread(postgres.crash)
        await asyncio.sleep(rng.uniform(0, _LONGEST_CRASH_SECONDS))
        await asyncio.to_thread(postgres.start)
    else:
        node.send({"kill": signal.SIGKILL, "freeze": signal.SIGSTOP}.get(fault, signal.SIGTERM))
    began = time.monotonic()
    await asyncio.sleep(_IN_FLIGHT_SECONDS)
    async with asyncio.TaskGroup() as group:
        if fault in ("kill", "upgrade"):
            group.create_task(node.restart())
        await _until_all_see_a_move(players)
        length = time.monotonic() - began
    if fault == "freeze":
        node.send(signal.SIGCONT)
    return length


async def _until_all_see_a_move(players: Sequence[Resender]) -> None:
    for player in players:
        player.has_moved.clear()
    async with asyncio.timeout(_PATIENCE_SECONDS):
        for player in players:
            await player.has_moved.wait()


def _session(node: Node) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    return aiohttp.ClientSession(node.url, connector=connector)


async def _keep_playing(
    player: Resender, sessions: Sequence[aiohttp.ClientSession], rng: Random
) -> None:
    """As through a balancer that knows no codes: to any node that says that it is ready."""
    while True:
        for http in rng.sample(sessions, len(sessions)):
            if await _is_ready(http):
                await player.play(http, only_resend=False)
                break
        await asyncio.sleep(rng.uniform(0.1, 0.2))


async def _is_ready(http: aiohttp.ClientSession) -> bool:
    with suppress(aiohttp.ClientError, TimeoutError):
        async with http.get("/readyz", timeout=_PROBE) as response:
            return response.ok
    return False
