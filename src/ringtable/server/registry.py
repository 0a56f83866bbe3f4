"""The tables that are in memory, and how others get there from the store."""

import asyncio

from ringtable.server.live_table import LiveTable
from ringtable.server.services import Services
from ringtable.store.interface import CodeTakenError, StoreError
from ringtable.tables.codes import draw_code
from ringtable.tables.draft import Draft
from ringtable.tables.events import decode_entry, encode_entry
from ringtable.tables.protocol import NewTable, token_key
from ringtable.tables.table import Table

_CODE_ATTEMPTS = 200


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.store
        self._rng = services.rng
        self._live: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable | None]] = {}

    async def create(self, request: NewTable) -> str:
        """Open a table with its host, and return its code."""
        draft = Draft.open_table(request, token_key(request.token), self._rng)
        entries = [encode_entry(entry) for entry in draft.entries]
        for _ in range(_CODE_ATTEMPTS):
            code = draw_code(self._rng)
            try:
                await self._store.create(code, entries)
            except CodeTakenError:
                continue
            self._go_live(code, draft.table)
            return code
        raise StoreError("Every table code is in use. Start afresh with another --data folder.")

    async def find(self, code: str) -> LiveTable | None:
        if code in self._live:
            return self._live[code]
        # Phones that return together share one load, or there would be two authorities.
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.close() for table in self._live.values()))

    async def _load(self, code: str) -> LiveTable | None:
        try:
            stored = await self._store.load(code)
            if not stored:
                return None
            draft = Draft(Table.replay(map(decode_entry, stored)), self._rng)
            draft.reopen()
            if draft.entries:
                await self._store.append(code, len(stored) + 1, [*map(encode_entry, draft.entries)])
            return self._go_live(code, draft.table)
        finally:
            del self._loading[code]

    def _go_live(self, code: str, table: Table) -> LiveTable:
        def forget() -> None:
            del self._live[code]

        self._live[code] = LiveTable(code, table, self._services, forget)
        return self._live[code]
