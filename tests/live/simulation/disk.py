"""A store whose writes take as long as the simulation likes, and fail in every way."""

import asyncio

from ringtable.store.interface import NotStoredError, StoreError
from tests.support.tables import MemoryStore


class FlakyStore(MemoryStore):
    def __init__(self, logs, rng):
        super().__init__(logs)
        self.risk = 0.06
        self.is_killed = False
        self._rng = rng

    async def append(self, lease, code, first_seq, entries):
        await self._work_or_fail(self._rng.choice([NotStoredError] * 9 + [StoreError]))
        await super().append(lease, code, first_seq, entries)
        await self._work_or_fail(share=0.1)

    async def _work_or_fail(self, error=StoreError, share=1):
        for _ in range(self._rng.choice([0, 0, 1, 3, 12])):
            await asyncio.sleep(0)
        if self.is_killed or self._rng.random() < self.risk * share:
            raise error("the disk has failed")


class FlakyGatheringStore(FlakyStore):
    """With what gatherings need, and opening a table can fail too."""

    async def create(self, code, entries, lease=None):
        await self._work_or_fail()
        await super().create(code, entries)
        await self._work_or_fail()

    async def parts_of(self, code):
        await self._work_or_fail()
        return {part for part in self.logs if part.startswith(code)} - {code}

    async def erase(self, lease, codes):
        await self._work_or_fail()
        for code in codes:
            self.logs.pop(code, None)
        await self._work_or_fail()

    async def overwrite(self, lease, code, entries):
        await self._work_or_fail()
        for seq, entry in entries.items():
            self.logs[code][seq - 1] = entry
        await self._work_or_fail()
