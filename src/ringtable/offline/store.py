"""Tables' logs in the browser's own storage."""

from collections.abc import Callable, Sequence

from ringtable.offline.page import Page
from ringtable.store.interface import CodeTakenError, ConflictError, Lease


class PageStore:
    """Tabs agree among themselves who runs a table, so its leases are a formality."""

    def __init__(self, page: Page) -> None:
        self._page = page

    async def create(self, code: str, entries: Sequence[bytes], lease: Lease | None = None) -> None:
        if not await self._page.append(code, 1, _lines(entries)):
            raise CodeTakenError(code)

    async def acquire(self, code: str) -> Lease:
        return Lease(code)

    def release(self, lease: Lease) -> None:
        pass

    def on_leases_lost(self, listener: Callable[[], None]) -> None:
        pass

    async def append(
        self, lease: Lease, code: str, first_seq: int, entries: Sequence[bytes]
    ) -> None:
        if not await self._page.append(code, first_seq, _lines(entries)):
            raise ConflictError("Another tab has written to this table.")

    async def load(self, code: str) -> list[bytes]:
        return (await self._page.load(code)).encode().splitlines()


def _lines(entries: Sequence[bytes]) -> str:
    return b"\n".join(entries).decode()
