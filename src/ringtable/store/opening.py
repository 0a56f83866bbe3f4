"""Opens the store in a data folder or a PostgreSQL database."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TypeAlias

from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import SharedStore, Store, StoreError, Upkeep
from ringtable.store.sqlite.store import SqliteStore
from ringtable.store.sqlite.upkeep import SqliteUpkeep

Location: TypeAlias = Path | DatabaseUrl


def open_folder(folder: Path) -> Store:
    """Raises StoreError, like the others here. The caller closes it."""
    return SqliteStore(folder)


async def open_database(url: DatabaseUrl) -> SharedStore:
    with _extra_needed():
        from ringtable.store.postgres.store import PostgresStore
    return await PostgresStore.open(url)


@asynccontextmanager
async def open_upkeep(location: Location, *, create: bool = False) -> AsyncIterator[Upkeep]:
    """Only with `create` is a store made where there is none."""
    if isinstance(location, Path):
        upkeep: Upkeep = SqliteUpkeep(location, create)
    else:
        with _extra_needed():
            from ringtable.store.postgres.upkeep import PostgresUpkeep
        upkeep = await PostgresUpkeep.open(location, create=create)
    try:
        yield upkeep
    finally:
        await upkeep.close()


@contextmanager
def _extra_needed() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise StoreError(
            "PostgreSQL needs the extra `postgres`. Install Ringtable as `ringtable[postgres]`, "
            "or start it with `uv run --extra postgres ringtable`."
        ) from error
