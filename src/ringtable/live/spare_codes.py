"""Finding a code for a new table, however few are left."""

import asyncio
import logging
from collections.abc import Callable, Set

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.services import Services
from ringtable.tables.codes import all_codes, gathering_of
from ringtable.tables.events import STARTED_MARK

ABANDONED_DAYS = 30
RECOUNT_MS = 60_000
_NONE_LEFT = "Every table code is in use. Stop the server, and free some with `ringtable prune`."

log = logging.getLogger(__name__)


class SpareCodes:
    """For when random draws keep hitting codes that are taken."""

    def __init__(self, services: Services, in_memory: Callable[[], Set[str]]) -> None:
        self._services = services
        self._in_memory = in_memory
        self._spare: list[str] = []
        self._counting = asyncio.Lock()
        self._recount_at = services.clock.now()

    async def take(self) -> str:
        """One that was free at the last count. Raises RefusalError."""
        async with self._counting:
            # Counting keeps the store from its writes, so a full server seldom does it.
            if not self._spare and (now := self._services.clock.now()) >= self._recount_at:
                self._spare = await self._count()
                if not self._spare:
                    self._recount_at = now + RECOUNT_MS
                    log.error(_NONE_LEFT)
            if not self._spare:
                raise RefusalError(Refusal.NO_CODES_LEFT, _NONE_LEFT)
            return self._spare.pop()

    async def _count(self) -> list[str]:
        store = self._services.store
        taken = await store.codes()
        free = all_codes(self._services.alphabet) - taken
        spared = {*filter(gathering_of, taken), *self._in_memory()}
        spare = sorted(free or await store.remove_idle(ABANDONED_DAYS, STARTED_MARK, spared))
        self._services.rng.shuffle(spare)
        return spare
