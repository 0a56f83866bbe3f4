"""A store whose writes take as long as the simulation likes, and fail in every way."""

import asyncio

from ringtable.store.interface import StoreError
from tests.support.tables import MemoryStore


class FlakyStore(MemoryStore):
    def __init__(self, logs, rng):
        super().__init__(logs)
        self.risk = 0.06
        self.is_killed = False
        self._rng = rng

    async def append(self, code, first_seq, entries):
        await self._work_or_fail()
        await super().append(code, first_seq, entries)
        await self._work_or_fail()

    async def length(self, code):
        await self._work_or_fail()
        return await super().length(code)

    async def _work_or_fail(self):
        for _ in range(self._rng.choice([0, 0, 1, 3, 12])):
            await asyncio.sleep(0)
        if self.is_killed or self._rng.random() < self.risk:
            raise StoreError("the disk has failed")


class FlakyGatheringStore(FlakyStore):
    """With what gatherings need, and opening a table can fail too."""

    async def create(self, code, entries):
        await self._work_or_fail()
        await super().create(code, entries)
        await self._work_or_fail()

    async def codes_starting(self, prefix):
        await self._work_or_fail()
        return {code for code in self.logs if code.startswith(prefix)}

    async def erase(self, codes):
        await self._work_or_fail()
        for code in codes:
            self.logs.pop(code, None)
        await self._work_or_fail()

    async def overwrite(self, code, entries):
        await self._work_or_fail()
        for seq, entry in entries.items():
            self.logs[code][seq - 1] = entry
        await self._work_or_fail()
