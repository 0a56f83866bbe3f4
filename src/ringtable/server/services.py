"""What every live table works with."""

import os
from dataclasses import dataclass
from random import Random
from typing import Self

from ringtable.server.clock import Clock
from ringtable.server.screen import Post
from ringtable.server.workers import Workers
from ringtable.store.interface import Store

_MOST_WORKERS = 4


def _spare_cores() -> int:
    return max(1, min((os.cpu_count() or 1) - 1, _MOST_WORKERS))


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    clock: Clock
    rng: Random
    post: Post
    quick_workers: Workers
    """For bots and hints, which somebody is waiting for."""
    slow_workers: Workers
    """For analysis, which would otherwise hold those up."""
    study_workers: Workers
    """For puzzles and reviews, which no table should wait behind."""

    @classmethod
    def start(cls, store: Store, clock: Clock, rng: Random) -> Self:
        workers = (Workers(size, clock) for size in (_spare_cores(), 1, _spare_cores()))
        return cls(store, clock, rng, Post(), *workers)

    @property
    def queues(self) -> dict[str, Workers]:
        return {"bots": self.quick_workers, "par": self.slow_workers, "studies": self.study_workers}

    async def close(self) -> None:
        for workers in self.queues.values():
            workers.close()
        await self.store.close()
