"""SIGKILL at random moments, in the middle of busy tables. Nothing may be lost or apply twice."""

import asyncio
import os
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiohttp

from benchmarks.live import server
from benchmarks.report import Row, print_rows
from benchmarks.resenders import Resender, open_table
from ringtable.games import GAMES
from ringtable.store.sqlite.folder import reading
from ringtable.tables.events import Entry
from ringtable.tables.table import Table

KILLS = 100
TABLES_A_GAME = 10
_LATEST_KILL_SECONDS = 0.3
_PATIENCE_SECONDS = 60


class Tally(NamedTuple):
    confirmed: int
    lost: int
    applied_twice: int
    stored_unconfirmed: int
    """In the log, although the client's answer in the end was a refusal."""
    resent: int
    resent_but_stored: int
    """The kill came between the commit and the answer."""


def stored_logs(data: Path) -> dict[int, list[Entry]]:
    logs: dict[int, list[Entry]] = {}
    with reading(data) as database:
        for table, entry in database.execute("SELECT table_id, entry FROM entries ORDER BY 1, seq"):
            logs.setdefault(table, []).append(GAMES.decode_entry(entry))
    return logs


def stored_commands(data: Path) -> Counter[str]:
    logs = stored_logs(data).values()
    return Counter(entry.command for log in logs for entry in log if entry.command)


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
        resent_but_stored += len(unanswered & stored_commands(data).keys())
    for log in stored_logs(data).values():
        Table.from_log(log, GAMES.drivers)  # Raises if a move in it breaks the rules.
    stored = stored_commands(data)
    confirmed = {command for player in players for command in player.confirmed}
    return Tally(
        confirmed=len(confirmed),
        lost=len(confirmed - stored.keys()),
        applied_twice=sum(times > 1 for times in stored.values()),
        stored_unconfirmed=len(stored.keys() - confirmed),
        resent=resent,
        resent_but_stored=resent_but_stored,
    )


def main() -> None:
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"  # It tidies up after each kill, aloud.
    with tempfile.TemporaryDirectory() as data:
        tally = asyncio.run(kill_again_and_again(Path(data), KILLS, TABLES_A_GAME, Random(1)))
    faults = {
        "… lost": tally.lost,
        "… applied twice": tally.applied_twice,
        "Stored, but refused when it was resent": tally.stored_unconfirmed,
    }
    resends = f"{tally.resent:,}; {tally.resent_but_stored:,}"
    rows = [
        Row("Commands resent after a kill; of those, stored already", resends),
        Row("Commands confirmed", f"{tally.confirmed:,}"),
        *(Row(fault, str(count), "none", count == 0) for fault, count in faults.items()),
    ]
    print_rows(f"{KILLS} kills at {2 * TABLES_A_GAME} busy tables", rows)


if __name__ == "__main__":
    main()
