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
