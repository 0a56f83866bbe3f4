"""The gatherings that are in memory, how others get there, and how they end."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from ringtable.core import limits
from ringtable.core.clock import Alarm
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.gatherings.draft import GatheringDraft
from ringtable.gatherings.gathering import Gathering
from ringtable.gatherings.protocol import NewGathering
from ringtable.live.gathering.live_gathering import LiveGathering
from ringtable.live.leases import HeldLease
from ringtable.live.loaded_logs import LoadedLogs
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.store.interface import (
    CodeTakenError,
    DamagedLogError,
    HeldElsewhereError,
    Lease,
    Store,
    StoreError,
)
from ringtable.tables.codes import GATHERING_CODE_LENGTH, draw_code, gathering_of
from ringtable.tables.events import encode_entry

SWEEP_MS = 6 * 3_600_000

log = logging.getLogger(__name__)


class GatheringRegistry:
    def __init__(self, services: Services, store: Store, tables: TableRegistry) -> None:
        self._services = services
        self._store = store
        self._tables = tables
        self._gatherings = LoadedLogs[LiveGathering]()
        self._next_sweep: Alarm | None = None
        self._sweeping: asyncio.Task[None] | None = None

    @property
    def in_memory(self) -> int:
        return len(self._gatherings.live)

    async def create(self, request: NewGathering) -> str:
        """Open one with its leader, and return its code. Raises RefusalError."""
        if (game := self._services.games.gatherings.get(request.kind)) is None:
            raise RefusalError(Refusal.WRONG_GAME, f"no game here is for a {request.kind}")
        rng = self._services.rng
        entries = [*map(encode_entry, GatheringDraft.open(game, request, rng).entries)]
        while True:
            code = draw_code(rng, GATHERING_CODE_LENGTH)
            try:
                await self._store.create(code, entries)
            except CodeTakenError:
                continue
            return code

    async def find(self, code: str) -> LiveGathering | None:
        if gathering_of(code) != code:
            return None
        return await self._gatherings.find(code, partial(self._load, code))

    async def delete(self, code: str) -> None:
        """For good, with its tables. Raises StoreError."""

        async def erase(lease: Lease) -> None:
            await self._tables.discard_parts(code)
            await self._store.erase(lease, {code, *await self._store.parts_of(code)})

        async with self._tables.leases.holding(code) as held:
            if held:
                await self._gatherings.remove(code, partial(erase, held.lease))

    def keep_sweeping(self) -> None:
        """Deletes those that nobody uses: now, and from time to time."""
        clock = self._services.clock
        self._sweeping = self._sweeping or asyncio.create_task(self._sweep())
        self._next_sweep = clock.call_at(clock.now() + SWEEP_MS, self.keep_sweeping)

    async def close(self) -> None:
        if self._next_sweep:
            self._next_sweep.cancel()
        if self._sweeping:  # The next sweep does the rest, and no table's handover waits.
            self._sweeping.cancel()
            await asyncio.wait([self._sweeping])
        await self._gatherings.close()

    async def _sweep(self) -> None:
        try:
            for code in await self._store.idle_codes(limits.GATHERING_DAYS, GATHERING_CODE_LENGTH):
                if code not in self._gatherings:
                    with suppress(HeldElsewhereError):
                        await self.delete(code)
        except StoreError as error:
            log.error("%s", error)
        finally:
            self._sweeping = None

    async def _load(self, code: str) -> LiveGathering | None:
        async with self._tables.leases.holding(code) as held:
            return await self._go_live(code, held) if held else None

    async def _go_live(self, code: str, held: HeldLease) -> LiveGathering | None:
        if not (stored := await self._store.load(code)):
            return None
        decode = self._services.games.decode_gathering_entry
        try:
            opened = Gathering.opened(decode(stored[0]))
            gathering = await self._gatherings.fold(opened, stored[1:], decode)
        except Exception as error:
            raise DamagedLogError(code, str(error)) from error
        forget = partial(self._gatherings.forget, code)
        live = LiveGathering(
            code, gathering, self._services, self._store, self._tables, held, forget
        )
        self._gatherings.live[code] = live
        # A table may have finished after the last entry, and the next command might close it.
        live.follow_up()
        await live.tables.settle()
        return live
