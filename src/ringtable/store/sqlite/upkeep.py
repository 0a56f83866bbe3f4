"""What the data commands do to a data folder. Only `filling` migrates its database.

Its methods block, since a command has nothing else to do meanwhile.
"""

import asyncio
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Generator,
    Iterator,
)
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ringtable.store.interface import DamagedLogError, IdleLog, StoredLog, StoreError
from ringtable.store.sqlite.copying import add_log, write_backup
from ringtable.store.sqlite.errors import (
    FAULTS,
    detail_of,
    explain_errors,
    ignore_damage,
    is_damage,
)
from ringtable.store.sqlite.folder import (
    DATABASE_NAME,
    FolderInUseError,
    connect,
    connect_to_write,
    existing_database,
    is_locked,
    locked,
    reading,
    transaction,
    writing,
)
from ringtable.store.sqlite.idle import idle_logs
from ringtable.store.sqlite.logs import LogReader
from ringtable.store.sqlite.pruning import Pruner
from ringtable.store.sqlite.rescue import copy_with_new_first_page
from ringtable.store.sqlite.reserve import with_reserve

_PATIENCE_SECONDS = 60
"""A busy server leaves few gaps between its writes."""


class SqliteUpkeep:
    def __init__(self, folder: Path, create: bool = False) -> None:
        if not create:
            existing_database(folder)
        elif not (folder / DATABASE_NAME).exists():
            with writing(folder):
                pass
        self._folder = folder

    async def is_served(self) -> bool:
        with explain_errors(self._folder):
            return is_locked(self._folder)

    async def idle_logs(self, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleLog]:
        with self._snapshot() as reader:
            leased: set[str] = set()
            with ignore_damage():
                if reader.has_checks and is_locked(self._folder):  # A killed server leaves its own.
                    rows = reader.database.execute("SELECT code FROM leases")
                    leased = {code for (code,) in rows}
            logs = idle_logs(reader, days, mark, unmarked_only=unmarked_only)
            return [log for log in logs if log.code not in leased]

    async def remove(self, logs: Collection[IdleLog]) -> set[str]:
        with explain_errors(self._folder), ExitStack() as opened:
            try:
                opened.enter_context(locked(self._folder))
                is_served = False
            except FolderInUseError:
                is_served = True
            with self._snapshot() as reader:
                if is_served and not reader.has_checks:
                    raise StoreError(
                        f"An older Ringtable is using {self._folder}, and does not say which "
                        "tables are open. Stop it first, or only look with --dry-run."
                    )
            path = self._folder / DATABASE_NAME
            with closing(connect_to_write(path, "rw", _PATIENCE_SECONDS)) as database:
                return Pruner(self._folder, database, is_served=is_served).remove(logs)

    async def read_all(self) -> AsyncGenerator[StoredLog | DamagedLogError, None]:
        with self._snapshot() as reader:
            for log in reader.read_all():
                yield log
                await asyncio.sleep(0)  # Here Ctrl-C can cancel a long copy.

    @asynccontextmanager
    async def filling(self) -> AsyncIterator[Callable[[StoredLog], Awaitable[None]]]:
        async def add(log: StoredLog) -> None:
            add_log(database, log)

        with self._snapshot() as reader:
            if reader.codes_by_id():
                raise StoreError(f"{self._folder} holds games already. Choose an empty folder.")
        with writing(self._folder) as database, transaction(database):
            yield add

    async def back_up(self, target: Path) -> list[DamagedLogError]:
        """Copy one moment of every whole log into a new file. Returns the logs left out."""
        try:
            with (
                TemporaryDirectory(prefix=".ringtable-", dir=target.parent) as name,
                closing(self._read_or_rescue(scratch := Path(name))) as logs,
            ):
                return write_backup(logs, target, scratch)
        except FAULTS as error:
            cause = detail_of(error)
            raise StoreError(f"Cannot write {target} ({cause}). Choose another place.") from error

    async def close(self) -> None:
        """Each method closes what it has opened."""

    @contextmanager
    def _snapshot(self) -> Iterator[LogReader]:
        with explain_errors(self._folder), ExitStack() as opened:
            database = with_reserve(
                self._folder, lambda: opened.enter_context(reading(self._folder))
            )
            database.execute("BEGIN")
            yield LogReader(database)

    def _read_or_rescue(self, scratch: Path) -> Generator[StoredLog | DamagedLogError, None, None]:
        with ExitStack() as opened:
            try:
                reader = opened.enter_context(self._snapshot())
            except StoreError as error:
                if not is_damage(error) or not copy_with_new_first_page(self._folder, scratch):
                    raise
                opened.enter_context(explain_errors(self._folder))
                copy = opened.enter_context(closing(connect(scratch / DATABASE_NAME, "rw")))
                reader = LogReader(copy)
            yield from reader.read_all()
