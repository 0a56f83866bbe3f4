"""The tables that are in memory, and how others get there from the store."""

from collections.abc import Callable, Collection
from functools import partial

from ringtable.live.live_table import LiveTable
from ringtable.live.loaded_logs import LoadedLogs, fold_log
from ringtable.live.services import Services
from ringtable.live.spare_codes import SpareCodes
from ringtable.store.interface import CodeTakenError, DamagedTableError
from ringtable.tables.codes import draw_code
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.protocol import NewTable, token_key
from ringtable.tables.table import Table

_RANDOM_DRAWS = 3


class Registry:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._games = services.games
        self._store = services.store
        self._rng = services.rng
        self._tables = LoadedLogs[LiveTable]()
        self._spare_codes = SpareCodes(services, self._tables.codes)
        services.clock.on_standstill(self._note_standstill)

    @property
    def in_memory(self) -> int:
        return len(self._tables.live)

    async def create(self, request: NewTable) -> str:
        """Open a table with its host, and return its code."""
        draft = Draft.open_table(
            self._games.drivers[request.game], request, token_key(request.token), self._rng
        )
        entries = [encode_entry(entry) for entry in draft.entries]
        draws = 0
        while True:
            draws += 1
            if draws <= _RANDOM_DRAWS:
                code = draw_code(self._rng, self._services.alphabet)
            else:
                code = await self._spare_codes.take()
            try:
                await self._store.create(code, entries)
            except CodeTakenError:
                continue
            # Somebody may have tried this very code in the meantime.
            if code not in self._tables:
                self._go_live(code, draft.table)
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

    async def close(self) -> None:
        await self._tables.close()

    async def _load(self, code: str, new: Callable[[], Draft] | None) -> LiveTable | None:
        stored = await self._store.load(code)
        if not stored:
            if new is None:
                return None
            draft = new()
            await self._store.create(code, [*map(encode_entry, draft.entries)])
            return self._go_live(code, draft.table)
        try:
            decode = self._games.decode_entry
            opened = Table.from_log([decode(stored[0])], self._games.drivers)
            draft = Draft(await fold_log(opened, stored[1:], decode), self._rng)
            draft.reopen()
        except Exception as error:
            raise DamagedTableError(code, str(error)) from error
        if draft.entries:
            await self._store.append(code, len(stored) + 1, [*map(encode_entry, draft.entries)])
        return self._go_live(code, draft.table)

    def _note_standstill(self, since: int, length: int) -> None:
        for table in self._tables.live.values():
            table.note_standstill(since, length)

    def _go_live(self, code: str, table: Table) -> LiveTable:
        def forget() -> None:
            del self._tables.live[code]

        self._tables.live[code] = LiveTable(code, table, self._services, forget)
        return self._tables.live[code]
