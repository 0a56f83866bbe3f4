"""SIGKILL at random moments, in the middle of busy tables. Nothing may be lost or apply twice."""

import asyncio
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp

from benchmarks.live import server
from benchmarks.report import Row, print_rows
from benchmarks.resenders import Resender, open_table
from ringtable.games import GAMES
from ringtable.store.interface import StoredLog
from ringtable.store.opening import Location, open_upkeep
from ringtable.tables.events import Entry
from ringtable.tables.table import Table

KILLS = 100
TABLES_A_GAME = 10
_LATEST_KILL_SECONDS = 0.3
_PATIENCE_SECONDS = 60


class Audit(NamedTuple):
    confirmed: int
    lost: int
    applied_twice: int
    stored_unconfirmed: int
    """In the log, although the client's answer in the end was a refusal."""

    def rows(self) -> list[Row]:
        faults = {
            "… lost": self.lost,
            "… applied twice": self.applied_twice,
            "Stored, but refused when it was resent": self.stored_unconfirmed,
        }
        return [
            Row("Commands confirmed", f"{self.confirmed:,}"),
            *(Row(fault, str(count), "none", count == 0) for fault, count in faults.items()),
        ]


class Tally(NamedTuple):
    audit: Audit
    resent: int
    resent_but_stored: int
    """The kill came between the commit and the answer."""


async def stored_logs(location: Location) -> list[list[Entry]]:
    logs = []
    async with open_upkeep(location) as upkeep:
        async for log in upkeep.read_all():
            if not isinstance(log, StoredLog):
                raise log
            logs.append([GAMES.decode_entry(entry) for _, entry in log.entries])
    return logs


def commands_in(logs: list[list[Entry]]) -> Counter[str]:
    return Counter(entry.command for log in logs for entry in log if entry.command)


async def audit(location: Location, players: Iterable[Resender]) -> Audit:
    """Raises if a stored move breaks the rules."""
    for log in (logs := await stored_logs(location)):
        Table.from_log(log, GAMES.drivers)
    stored = commands_in(logs)
    confirmed = {command for player in players for command in player.confirmed}
    return Audit(
        confirmed=len(confirmed),
        lost=len(confirmed - stored.keys()),
        applied_twice=sum(times > 1 for times in stored.values()),
        stored_unconfirmed=len(stored.keys() - confirmed),
    )


async def kill_again_and_again(data: Path, kills: int, tables_a_game: int, rng: Random) -> Tally:
    tables: list[list[Resender]] = []
    resent = resent_but_stored = 0
    for kills_left in range(kills, -1, -1):
        with server(data=data) as running:
            async with (
                asyncio.timeout(_PATIENCE_SECONDS),
                aiohttp.ClientSession(running.url) as http,
                asyncio.TaskGroup() as playing,
            ):
                games = ["fringers", "carousel"] * tables_a_game
                tables = tables or [await open_table(http, game, rng) for game in games]
                players = [player for table in tables for player in table]
                for player in players:
                    player.has_moved.clear()
                    playing.create_task(player.play(http, only_resend=not kills_left))
                if kills_left:
                    for table in tables:
                        await table[0].has_moved.wait()
                    await asyncio.sleep(rng.uniform(0, _LATEST_KILL_SECONDS))
                    running.process.kill()
        unanswered = {player.unanswered["id"] for player in players if player.unanswered}
        resent += len(unanswered)
        resent_but_stored += len(unanswered & commands_in(await stored_logs(data)).keys())
    return Tally(await audit(data, players), resent, resent_but_stored)


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        tally = asyncio.run(kill_again_and_again(Path(data), KILLS, TABLES_A_GAME, Random(1)))
    resends = f"{tally.resent:,}; {tally.resent_but_stored:,}"
    rows = [
        Row("Commands resent after a kill; of those, stored already", resends),
        *tally.audit.rows(),
    ]
    print_rows(f"{KILLS} kills at {2 * TABLES_A_GAME} busy tables", rows)


if __name__ == "__main__":
    main()
