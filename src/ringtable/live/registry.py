"""The tables that are in memory, and how others get there from the store."""

from collections.abc import Callable, Collection
from functools import partial

from ringtable.live.leases import HeldLease, Leases
from ringtable.live.live_table import LiveTable
from ringtable.live.loaded_logs import LoadedLogs
from ringtable.live.services import Services
from ringtable.store.interface import CodeTakenError, DamagedLogError, Lease
from ringtable.tables.codes import draw_table_code, gathering_of
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.protocol import NewTable, token_key
from ringtable.tables.table import Table


class TableRegistry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._games = services.games
        self._store = services.store
        self._rng = services.rng
        self._tables = LoadedLogs[LiveTable]()
        self.leases = Leases(services.store)
        services.clock.on_standstill(self._note_standstill)

    @property
    def in_memory(self) -> int:
        return len(self._tables.live)

    async def create(self, request: NewTable) -> str:
        """Open a table with its host, and return its code.

        It is not kept in memory, since its players may well be sent to another node.
        """
        driver, key = self._games.drivers[request.game], token_key(request.token)
        draft = Draft.open_table(driver, request, key, self._rng)
        entries = [encode_entry(entry) for entry in draft.entries]
        misses = 0
        while True:
            code = draw_table_code(self._rng, misses, self._services.alphabet)
            try:
                await self._store.create(code, entries)
            except CodeTakenError:
                misses += 1
            else:
                return code

    async def find(self, code: str, new: Callable[[], Draft] | None = None) -> LiveTable | None:
        """With `new`, a table that is not in the store is opened under this code."""
        return await self._tables.find(code, partial(self._load, code, new))

    def unload(self, code: str) -> None:
        """Drop a table from memory without another write, since somebody else has its log now."""
        if code in self._tables.live:
            self._tables.live[code].unload()

    async def discard(self, codes: Collection[str]) -> None:
        """Close these tables, before their logs are erased."""
        await self._tables.discard(codes)

    async def discard_parts(self, gathering: str) -> None:
        await self.discard([c for c in self._tables.codes() if gathering_of(c) == gathering])

    async def close(self) -> None:
        await self._tables.close()

    async def _load(self, code: str, new: Callable[[], Draft] | None) -> LiveTable | None:
        async with self.leases.holding(code) as held:
            if held is None:
                return None
            if stored := await self._store.load(code):
                return self._go_live(code, await self._reopen(code, stored, held.lease), held)
            if new is None:
                return None
            draft = new()
            await self._store.create(code, [*map(encode_entry, draft.entries)], held.lease)
            return self._go_live(code, draft.table, held)

    async def _reopen(self, code: str, stored: list[bytes], lease: Lease) -> Table:
        try:
            decode = self._games.decode_entry
            opened = Table.from_log([decode(stored[0])], self._games.drivers)
            draft = Draft(await self._tables.fold(opened, stored[1:], decode), self._rng)
            draft.reopen(was_handed_over=lease.was_handed_over)
        except Exception as error:
            raise DamagedLogError(code, str(error)) from error
        if entries := [*map(encode_entry, draft.entries)]:
            await self._store.append(lease, code, len(stored) + 1, entries)
        return draft.table

    def _note_standstill(self, since: int, length: int) -> None:
        for table in self._tables.live.values():
            table.note_standstill(since, length)

    def _go_live(self, code: str, table: Table, held: HeldLease) -> LiveTable:
        forget = partial(self._tables.forget, code)
        self._tables.live[code] = LiveTable(code, table, self._services, held, forget)
        return self._tables.live[code]
