"""All that the server asks of a store."""

from collections.abc import Awaitable, Sequence
from typing import Protocol


class StoreError(Exception):
    """The store cannot be opened, read or written. The message names the cause and the remedy."""


class CodeTakenError(StoreError):
    """Another table has that code."""


class Store(Protocol):
    """A write returns once it would survive a power cut, and happens whole or not at all."""

    async def create(self, code: str, entries: Sequence[bytes]) -> None: ...

    def append(self, code: str, first_seq: int, entries: Sequence[bytes]) -> Awaitable[None]: ...

    async def load(self, code: str) -> list[bytes]:
        """The table's entries in order; none if there is no such table."""

    async def close(self) -> None: ...
