"""All that the live tables and the data commands ask of a store."""

from collections.abc import Awaitable, Collection, Mapping, Sequence, Set
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeAlias

Access: TypeAlias = Literal["read", "write", "create"]
"""Only "create" makes a store where there is none, and only "read" works beside a server."""


class StoreError(Exception):
    """The store cannot be opened, read or written. The message names the cause and the remedy."""


class StoreInUseError(StoreError):
    """Another process writes there."""


class CodeTakenError(StoreError):
    """Another table has that code."""


class DamagedTableError(StoreError):
    def __init__(self, code: str, cause: str) -> None:
        super().__init__(
            f"Table {code} is damaged ({cause}). It is left as it is, and the others are not "
            "affected. A backup may have it whole."
        )


class IdleTable(NamedTuple):
    code: str
    used_at: int
    """In seconds since 1970."""
    marked: int
    """How many of its entries hold the mark."""


class LogStore(Protocol):
    """A write returns once it would survive a power cut, and happens whole or not at all."""

    async def create(self, code: str, entries: Sequence[bytes]) -> None: ...

    def append(self, code: str, first_seq: int, entries: Sequence[bytes]) -> Awaitable[None]: ...

    async def load(self, code: str) -> list[bytes]:
        """The table's entries in order; none if there is no such table."""

    async def length(self, code: str) -> int:
        """The number of the table's last entry, which settles a write that was reported failed."""

    async def codes(self) -> set[str]: ...

    async def remove_idle(self, days: int, mark: bytes, spared: Set[str]) -> set[str]:
        """Remove the tables that were unused for so long, unless an entry holds `mark`.

        A load that begins later waits for this. Returns their codes.
        """


class Store(LogStore, Protocol):
    """With what gatherings and the data commands need besides. A gathering has a table's log."""

    async def codes_starting(self, prefix: str) -> set[str]: ...

    async def idle_codes(self, days: int, length: int) -> set[str]:
        """Those of that length with no entry in the last `days`."""

    async def erase(self, codes: Collection[str]) -> None:
        """Remove these logs at once, and leave no trace of them in the store's files."""

    async def overwrite(self, code: str, entries: Mapping[int, bytes]) -> None:
        """Replace the entries with these numbers, and leave no trace of the old ones."""

    async def idle_tables(self, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleTable]:
        """Those with no entry in the last `days`, the longest idle first."""

    async def remove(self, codes: Collection[str]) -> None:
        """Remove these tables, and give their space back to the disk."""

    async def back_up(self, target: Path) -> None:
        """Copy one moment of the store into a file, which appears whole or not at all."""

    async def close(self) -> None: ...
