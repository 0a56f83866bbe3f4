"""Copying every log into another store, or into a backup file."""

import hashlib
import tempfile
from contextlib import aclosing
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ringtable.store.interface import DamagedLogError, StoredLog, StoreError, Upkeep
from ringtable.store.opening import Location, open_upkeep
from ringtable.store.sqlite.upkeep import SqliteUpkeep


@dataclass(slots=True)
class Tally:
    logs: int = 0
    entries: int = 0
    digest: bytes = b""
    """Of every code, time and entry, in their order."""
    damaged: list[DamagedLogError] = field(default_factory=list, compare=False)

    def add(self, log: StoredLog | DamagedLogError) -> None:
        if isinstance(log, DamagedLogError):
            self.damaged.append(log)
            return
        self.logs += 1
        self.entries += len(log.entries)
        self.digest = hashlib.sha256(self.digest + msgspec.msgpack.encode(log)).digest()


async def copy_all(source: Upkeep, target: Location) -> Tally:
    """Into an empty target, which is then read back. Damaged logs are left out.

    Raises StoreError.
    """
    read, found = Tally(), Tally()
    async with open_upkeep(target, create=True) as copy:
        async with copy.filling() as add, aclosing(source.read_all()) as logs:
            async for log in logs:
                read.add(log)
                if isinstance(log, StoredLog):
                    await add(log)
        async for log in copy.read_all():
            found.add(log)
    if found != read:
        raise StoreError(f"The copy in {target} differs from what was written. Do not use it.")
    return read


async def back_up(source: Location, target: Path) -> list[DamagedLogError]:
    """As a data folder's database, whichever the source is. Returns what had to be left out."""
    if isinstance(source, Path):
        return await SqliteUpkeep(source).back_up(target)
    with tempfile.TemporaryDirectory(prefix=".ringtable-", dir=target.parent) as scratch:
        async with open_upkeep(source) as database:
            copied = await copy_all(database, Path(scratch))
        return copied.damaged + await back_up(Path(scratch), target)
