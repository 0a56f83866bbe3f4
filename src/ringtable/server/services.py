"""What every live table works with."""

import os
from dataclasses import dataclass, field
from random import Random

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
    post: Post = field(default_factory=Post)
    quick_workers: Workers = field(default_factory=lambda: Workers(_spare_cores()))
    """For bots and hints, which somebody is waiting for."""
    slow_workers: Workers = field(default_factory=lambda: Workers(1))
    """For analysis, which would otherwise hold those up."""
    study_workers: Workers = field(default_factory=lambda: Workers(_spare_cores()))
    """For puzzles and reviews, which no table should wait behind."""

    async def close(self) -> None:
        self.quick_workers.close()
        self.slow_workers.close()
        self.study_workers.close()
        await self.store.close()
