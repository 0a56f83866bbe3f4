"""All that the live tables, the server and the data commands ask of a store.

A log whose code is another's with a number after it is a *part* of that one, as a table is of its
gathering. It is written under that one's lease, and removed with it.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Mapping, Sequence, Set
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store cannot be opened, read or written. The message names the cause and the remedy."""


class NotStoredError(StoreError):
    """The write has not happened, and never will. After any other error it may have."""


class ConflictError(StoreError):
    """The lease is lost, or the log does not end where the writer thinks."""


class StoreAwayError(StoreError):
    """It cannot be used from here just now. A later try, or another node, may succeed."""


class CodeTakenError(StoreError):
    """Another log has that code."""


class DamagedLogError(StoreError):
    def __init__(self, code: str, cause: str) -> None:
        super().__init__(code, cause)
        self.code, self.cause = code, cause

    def __str__(self) -> str:
        return (
            f"Table {self.code} is damaged ({self.cause}). It is left as it is, and the others are "
            "not affected. A backup may have it whole."
        )


class Holder(NamedTuple):
    """Another node."""

    id: int
    url: str
    secret: str
    """It believes a relay that shows this."""


class HeldElsewhereError(StoreError):
    def __init__(self, holder: Holder) -> None:
        super().__init__(f"The node at {holder.url} holds this log.")
        self.holder = holder


class Lease(NamedTuple):
    """The right to write to a log and its parts."""

    code: str
    epoch: int = 0
    was_handed_over: bool = False
    """A node has let go of it in good order a moment ago, so its games need no pause."""


class LogStore(Protocol):
    """A write returns once it would survive a power cut, and happens whole or not at all."""

    async def create(self, code: str, entries: Sequence[bytes], lease: Lease | None = None) -> None:
        """A part needs the lease. Raises CodeTakenError."""

    async def acquire(self, code: str) -> Lease | None:
        """None if there is no such log. Raises HeldElsewhereError."""

    def release(self, lease: Lease) -> None:
        """Returns at once. It never takes away a lease that is acquired later."""

    def on_leases_lost(self, listener: Callable[[], None]) -> None:
        """It hears when all leases have gone at once, as when this node was taken for dead."""

    def append(
        self, lease: Lease, code: str, first_seq: int, entries: Sequence[bytes]
    ) -> Awaitable[None]:
        """Entries count from 1. A log has one append under way at a time."""

    async def load(self, code: str) -> list[bytes]:
        """Its entries in order; none if there is no such log. Raises DamagedLogError."""


class Store(LogStore, Protocol):
    """With what a server and its gatherings need besides."""

    async def has(self, code: str) -> bool: ...

    def loader(self, code: str) -> Callable[[], list[bytes]]:
        """Does what `load` does, in a worker process to which it is pickled."""

    async def parts_of(self, code: str) -> set[str]: ...

    async def idle_codes(self, days: int, length: int) -> set[str]:
        """Those of that length with no entry in the last `days`."""

    async def erase(self, lease: Lease, codes: Collection[str]) -> None:
        """Remove these logs at once, and leave as little trace as the database allows."""

    async def overwrite(self, lease: Lease, code: str, entries: Mapping[int, bytes]) -> None:
        """Replace the entries with these numbers, and leave as little trace of the old ones."""

    async def require_ready(self) -> None:
        """Raises StoreError if a move could not be stored now. Cheap while all is well."""

    async def close(self) -> None:
        """Finishes the writes under way, and gives up every lease."""


class SharedStore(Store, Protocol):
    """One that other nodes use too. It gives out leases between `join` and `leave`."""

    @property
    def secret(self) -> str:
        """Only those who can read the database know it."""

    async def join(self, url: str, on_renewal: Callable[[Set[int]], None]) -> None:
        """The others reach this node at `url`. `on_renewal` hears which nodes are alive."""

    def require_current(self) -> None:
        """Raises StoreAwayError if this node's leases may have run out, as after a freeze."""

    async def leave(self) -> None:
        """Hands over every log that is still on lease."""


class IdleLog(NamedTuple):
    code: str
    used_at: int
    """In seconds since 1970, like all times here."""
    marked: int
    """How many of its entries hold the mark."""


class StoredLog(NamedTuple):
    code: str
    opened_at: int
    entries: Sequence[tuple[int, bytes]]
    """Each with the time at which it was stored."""


class Upkeep(Protocol):
    """What the data commands ask. All of it works beside running servers, except `filling`."""

    async def is_served(self) -> bool:
        """Whether a server is running on it."""

    async def idle_logs(self, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleLog]:
        """With no entry in the last `days`, the longest idle first. No parts, and none on lease."""

    async def remove(self, logs: Collection[IdleLog]) -> set[str]:
        """With their parts, but none that has been used or leased since. Returns their codes."""

    def read_all(self) -> AsyncGenerator[StoredLog | DamagedLogError, None]:
        """One moment of every log, in the order of their opening. Damage costs only its logs."""

    def filling(self) -> AbstractAsyncContextManager[Callable[[StoredLog], Awaitable[None]]]:
        """Yields a function that adds a log. All count once the block ends well, or none does.

        Raises StoreError unless the store is empty, and no server is running on it.
        """

    async def close(self) -> None: ...
