"""What the engine asks of the page. `web/src/offline/engine.ts` provides it.

Only text and numbers cross, since anything else would be a proxy that must be freed by hand.
"""

from collections.abc import Awaitable
from typing import Protocol


class Page(Protocol):
    def send(self, socket: int, message: str) -> None: ...

    def disconnect(self, socket: int) -> None: ...

    def load(self, code: str) -> Awaitable[str]:
        """A table's entries, one on each line."""

    def append(self, code: str, first_seq: int, entries: str) -> Awaitable[bool]:
        """False, with nothing stored, if the log already has an entry of that number."""

    def search(self, number: int, job: str) -> Awaitable[str]:
        """What `run_search` returns in another worker, or "" if that takes too long."""

    def cancel(self, number: int) -> None:
        """Nobody waits for that search any more."""
