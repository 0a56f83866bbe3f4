"""What the data commands do to a data folder. Only `filling` migrates its database."""

from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Generator,
    Iterator,
)
from contextlib import (
    AbstractContextManager,
    ExitStack,
    asynccontextmanager,
    closing,
    contextmanager,
)
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TypeAlias, TypeVar, TypeVarTuple

from ringtable.store.interface import DamagedTableError, IdleLog, StoredLog, StoreError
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
from ringtable.store.sqlite.pruning import Pruner, leased_codes
from ringtable.store.sqlite.rescue import copy_with_new_first_page
from ringtable.store.sqlite.reserve import with_reserve
from ringtable.store.sqlite.thread import JobThread

_PATIENCE_SECONDS = 60
"""A busy server leaves few gaps between its writes."""

T = TypeVar("T")
Args = TypeVarTuple("Args")
_Logs: TypeAlias = Generator[StoredLog | DamagedTableError, None, None]


class SqliteUpkeep:
    def __init__(self, folder: Path, create: bool = False) -> None:
        if not create:
            existing_database(folder)
        elif not (folder / DATABASE_NAME).exists():
            with writing(folder):
                pass
        self._folder = folder
        self._thread = JobThread("upkeep")

    async def is_served(self) -> bool:
        return await self._run(is_locked, self._folder)

    async def idle_logs(self, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleLog]:
        def find() -> list[IdleLog]:
            with self._snapshot() as reader:
                leased = set()
                with ignore_damage():
                    if reader.has_checks and is_locked(self._folder):
                        leased = leased_codes(reader)
                logs = idle_logs(reader, days, mark, unmarked_only=unmarked_only)
                return [log for log in logs if log.code not in leased]

        return await self._run(find)

    async def remove(self, logs: Collection[IdleLog]) -> set[str]:
        return await self._run(self._remove, logs)

    async def read_all(self) -> AsyncGenerator[StoredLog | DamagedTableError, None]:
        async with self._on_thread(closing(self._read_all())) as logs:
            while log := await self._run(lambda: next(logs, None)):
                yield log

    @asynccontextmanager
    async def filling(self) -> AsyncIterator[Callable[[StoredLog], Awaitable[None]]]:
        async with self._on_thread(self._filling()) as database:
            yield lambda log: self._run(add_log, database, log)

    async def back_up(self, target: Path) -> list[DamagedTableError]:
        """Copy one moment of every whole log into a new file. Returns the logs left out."""
        return await self._run(self._back_up, target)

    async def close(self) -> None:
        self._thread.close()

    async def _run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        with explain_errors(self._folder):
            return await self._thread.run(partial(job, *args))

    @asynccontextmanager
    async def _on_thread(self, context: AbstractContextManager[T]) -> AsyncIterator[T]:
        """It then ends only after a job that was cancelled, but is still running."""
        entered = ExitStack()
        try:
            yield await self._run(entered.enter_context, context)
        except BaseException:
            cut_short = StoreError("Cut short.")
            self._thread.wait_for(partial(entered.__exit__, StoreError, cut_short, None))
            raise
        await self._run(entered.close)

    @contextmanager
    def _filling(self) -> Iterator[Connection]:
        with self._snapshot() as reader:
            if reader.codes_by_id():
                raise StoreError(f"{self._folder} holds games already. Choose an empty folder.")
        with writing(self._folder) as database, transaction(database):
            yield database

    @contextmanager
    def _snapshot(self) -> Iterator[LogReader]:
        with ExitStack() as opened:
            database = with_reserve(
                self._folder, lambda: opened.enter_context(reading(self._folder))
            )
            database.execute("BEGIN")
            yield LogReader(database)

    def _read_all(self) -> _Logs:
        with self._snapshot() as reader:
            yield from reader.read_all()

    def _back_up(self, target: Path) -> list[DamagedTableError]:
        try:
            with (
                TemporaryDirectory(prefix=".ringtable-", dir=target.parent) as name,
                closing(self._read_or_rescue(scratch := Path(name))) as logs,
            ):
                return write_backup(logs, target, scratch)
        except FAULTS as error:
            cause = detail_of(error)
            raise StoreError(f"Cannot write {target} ({cause}). Choose another place.") from error

    def _read_or_rescue(self, scratch: Path) -> _Logs:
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

    def _remove(self, logs: Collection[IdleLog]) -> set[str]:
        with ExitStack() as opened:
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
            database = opened.enter_context(
                closing(connect_to_write(path, "rw", _PATIENCE_SECONDS))
            )
            return Pruner(self._folder, database, is_served=is_served).remove(logs)
