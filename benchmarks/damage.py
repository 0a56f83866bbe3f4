"""One flipped bit in the database, again and again; and how long a database takes to open."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple, TypeAlias

from benchmarks.report import Row, print_rows
from ringtable.core.codes import without_number
from ringtable.store.interface import DamagedLogError, StoreError
from ringtable.store.sqlite.folder import DATABASE_NAME
from ringtable.store.sqlite.store import SqliteStore
from ringtable.store.sqlite.upkeep import SqliteUpkeep

FLIPS = 400
SAMPLES = Path(__file__).parents[1] / "tests" / "data"
SAMPLE = SAMPLES / "database-5.sqlite3"
LARGE_COPIES = 6000
_OPENINGS = 5

Logs: TypeAlias = Mapping[str, list[bytes] | None]
"""None for one that was reported damaged."""


class Outcome(NamedTuple):
    noticed: int
    """Logs that were reported damaged."""
    unnoticed: int
    """Logs that were changed, lost or made up without a word."""


class Trial(NamedTuple):
    """None where it has refused the whole file."""

    served: Outcome | None
    backed_up: Outcome | None


def logs_in(path: Path) -> dict[str, list[bytes]]:
    logs: dict[str, list[bytes]] = {}
    query = "SELECT code, entry FROM tables JOIN entries ON id = table_id ORDER BY id, seq"
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        for code, entry in database.execute(query):
            logs.setdefault(code, []).append(entry)
    return logs


def compare(found: Logs, expected: Logs) -> Outcome:
    noticed = {code for code, log in found.items() if log is None}
    others = (found.keys() | expected.keys()) - noticed
    return Outcome(len(noticed), sum(found.get(code) != expected.get(code) for code in others))


async def serve(folder: Path, whole: Mapping[str, list[bytes]]) -> Outcome:
    """Adds to each log, makes a new one, and then reads all: a write could spread damage."""
    expected = dict(whole)
    found: dict[str, list[bytes] | None] = {}
    store = SqliteStore(folder)
    try:
        await store.require_ready()
        for code, log in whole.items():
            with suppress(StoreError):
                if (lease := await store.acquire(without_number(code))) and await store.load(code):
                    await store.append(lease, code, len(log) + 1, log[-1:])
                    expected[code] = log + log[-1:]
        with suppress(StoreError):
            await store.create("NEW", [b"new"])
            expected["NEW"] = [b"new"]
        for code in expected:
            try:
                found[code] = await store.load(code)
            except DamagedLogError:
                found[code] = None
    finally:
        await store.close()
    return compare(found, expected)


async def write_backup(folder: Path) -> list[DamagedLogError]:
    return await SqliteUpkeep(folder).back_up(folder / "backup")


async def back_up(folder: Path, whole: Logs) -> Outcome:
    left_out = await write_backup(folder)
    return compare({error.code: None for error in left_out} | logs_in(folder / "backup"), whole)


async def try_flip(bit: int) -> Trial:
    whole, damaged = logs_in(SAMPLE), bytearray(SAMPLE.read_bytes())
    damaged[bit // 8] ^= 1 << bit % 8
    outcomes: list[Outcome | None] = []
    for use in serve, back_up:
        with tempfile.TemporaryDirectory() as name:
            (Path(name) / DATABASE_NAME).write_bytes(damaged)
            try:
                outcomes.append(await use(Path(name), whole))
            except StoreError:
                outcomes.append(None)
    return Trial(*outcomes)


def random_bits(count: int, rng: Random) -> list[int]:
    return rng.sample(range(8 * SAMPLE.stat().st_size), count)


def outcome_rows(title: str, outcomes: list[Outcome | None]) -> Iterator[Row]:
    done = [outcome for outcome in outcomes if outcome]
    costs = Counter(min(each.noticed, 2) for each in done if not each.unnoticed)
    unnoticed = sum(each.unnoticed > 0 for each in done)
    most = max(each.noticed for each in done)
    yield Row(f"{title}: every log whole", str(costs[0]))
    yield Row("… one log reported damaged, the others whole", str(costs[1]))
    yield Row("… several reported damaged; the most", f"{costs[2]}; {most}")
    yield Row("… the whole file refused", str(len(outcomes) - len(done)))
    yield Row("… an entry changed or lost unnoticed", str(unnoticed), "none", unnoticed == 0)


def enlarge(path: Path, copies: int) -> None:
    """Copies of all its logs, under other codes."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        ((logs,),) = database.execute("SELECT max(id) FROM tables")
        for copy in range(1, copies):
            database.execute(
                "INSERT INTO tables SELECT id + ?1 * ?2, ?1 || code, opened_at FROM tables "
                "WHERE id <= ?2",
                (copy, logs),
            )
            database.execute(
                "INSERT INTO entries SELECT table_id + ?1 * ?2, seq, stored_at, entry FROM entries "
                "WHERE table_id <= ?2",
                (copy, logs),
            )


async def opening_ms(source: Path) -> float:
    """Until the first log is loaded. Each time from a new copy, which has reached the disk."""
    times = []
    for _ in range(_OPENINGS):
        with tempfile.TemporaryDirectory() as name:
            with shutil.copyfile(source, Path(name, DATABASE_NAME)).open("r+b") as copy:
                os.fsync(copy.fileno())
            began = time.perf_counter()
            store = SqliteStore(Path(name))
            await store.acquire("KWRT")
            await store.load("KWRT")
            times.append(1000 * (time.perf_counter() - began))
            await store.close()
    return median(times)


def opening_rows() -> Iterator[Row]:
    for copies in 1, LARGE_COPIES:
        with tempfile.TemporaryDirectory() as name:
            oldest, newest = Path(name, DATABASE_NAME), Path(name, "backup")
            enlarge(shutil.copyfile(SAMPLES / "database-1.sqlite3", oldest), copies)
            began = time.perf_counter()
            asyncio.run(write_backup(Path(name)))
            seconds = time.perf_counter() - began
            size = f"{newest.stat().st_size / 1e6:,.2f} MB"
            for title, path in (f"{size}, until a log is loaded", newest), ("… format 1", oldest):
                yield Row(title, f"{asyncio.run(opening_ms(path)):.0f} ms")
            yield Row("… a backup of it", f"{seconds:.2f} s")


def main() -> None:
    trials = [asyncio.run(try_flip(bit)) for bit in random_bits(FLIPS, Random(1))]
    print_rows(
        f"One flipped bit in a database of {len(logs_in(SAMPLE))} logs, {FLIPS} times",
        [
            *outcome_rows("The store", [trial.served for trial in trials]),
            *outcome_rows("A backup", [trial.backed_up for trial in trials]),
        ],
    )
    print_rows("Opening a database", opening_rows())


if __name__ == "__main__":
    main()
