"""Keeps a gathering's tables as its log says they should be.

They have logs of their own, so no one write covers both. Instead each step can be repeated, and
`follow` does whatever is still missing, after a kill or a failed write too.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random

from msgspec import structs

from ringtable.gatherings import seating
from ringtable.gatherings.events import TablePlanned
from ringtable.gatherings.situation import Situation
from ringtable.gatherings.views import Progress
from ringtable.live.leases import HeldLease
from ringtable.live.live_table import LiveTable
from ringtable.live.registry import TableRegistry
from ringtable.store.interface import Store, StoreError
from ringtable.tables.draft import Draft
from ringtable.tables.driver import Summary

log = logging.getLogger(__name__)


class GatheringTables:
    def __init__(
        self,
        situation: Callable[[], Situation],
        registry: TableRegistry,
        store: Store,
        held: HeldLease,
        rng: Random,
        on_news: Callable[[], None],
    ) -> None:
        self.progress: dict[int, Progress] = {}
        """By the tables' numbers."""
        self.finished: dict[int, Summary] = {}
        self._situation = situation
        self._registry = registry
        self._store = store
        self._held = held
        self._rng = rng
        self._on_news = on_news
        self._live: dict[int, LiveTable] = {}
        self._stored: set[str] | None = None
        """The codes that may have a log. None until the store has been asked."""
        self._work: asyncio.Task[None] | None = None
        self._is_behind = False
        self._is_failing = False

    async def find(self, code: str, device: str) -> tuple[LiveTable, str] | None:
        """The table and the device's key there, if it is let in. Raises StoreError."""
        if (plan := self._plans().get(code)) and self._key(plan, device):
            live = await self._open(plan)
            if live and code in self._plans() and (key := self._key(plan, device)):
                return live, key
        return None

    def follow(self) -> None:
        """To be called when the gathering has changed, and now and then."""
        situation, plans = self._situation(), self._plans()
        is_complete = self._stored is not None and self._stored == plans.keys()
        for plan in plans.values():
            if (live := self._live.get(plan.number)) and not live.is_closed:
                self._correct(situation, plan, live)
            else:
                is_complete = False
        if not is_complete:
            self._is_behind = True
            self._work = self._work or asyncio.create_task(self._catch_up())

    async def settle(self) -> None:
        if self._work:
            await asyncio.shield(self._work)

    def _plans(self) -> dict[str, TablePlanned]:
        situation = self._situation()
        return {situation.table_code(n): t for n, t in situation.gathering.open_tables.items()}

    def _key(self, plan: TablePlanned, device: str) -> str | None:
        return seating.key_at(self._situation().gathering, plan, device)

    def _correct(self, situation: Situation, plan: TablePlanned, live: LiveTable) -> None:
        def impose(draft: Draft, now: int) -> None:
            for event in [*seating.corrections(self._situation().gathering, plan, draft.table)]:
                draft.impose(event, now)

        for connection in live.connections:
            if connection.key != self._key(plan, connection.device):
                connection.disconnect()
        if any(True for _ in seating.corrections(situation.gathering, plan, live.table)):
            live.enqueue(impose, lambda _: None)

    async def _catch_up(self) -> None:
        try:
            while self._is_behind:
                self._is_behind = False
                await self._open_and_erase()
            self._is_failing = False
        except StoreError as error:
            if not self._is_failing:
                log.error("Gathering %s: %s", self._situation().code, error)
            self._is_failing = True
        finally:
            self._work = None

    async def _open_and_erase(self) -> None:
        code = self._situation().code
        if self._stored is None:
            self._stored = await self._store.parts_of(code)
        opening = map(self._open, self._plans().values())
        outcomes = await asyncio.gather(*opening, return_exceptions=True)
        self._stored |= {live.code for live in self._live.values()}
        if stale := sorted(self._stored - self._plans().keys()):
            self._held.require_held()
            await self._registry.discard(stale)
            await self._store.erase(self._held.lease, stale)
            self._stored.difference_update(stale)
            for number in [n for n, live in self._live.items() if live.code in stale]:
                for by_number in self._live, self.progress, self.finished:
                    by_number.pop(number, None)
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise outcome

    async def _open(self, plan: TablePlanned) -> LiveTable | None:
        self._held.require_held()  # Or the plan may be out of date.
        situation = self._situation()
        code, driver = situation.table_code(plan.number), situation.game.driver
        if plan.number not in situation.gathering.open_tables:
            return None
        if self._stored is not None:
            self._stored.add(code)
        new = partial(seating.open_table, situation.gathering, plan, driver, self._rng)
        live = await self._registry.find(code, new)
        if live and live is not self._live.get(plan.number):
            self._live[plan.number] = live
            live.on_change = partial(self._hear, plan, live)
            self._hear(plan, live)
            self._correct(self._situation(), plan, live)
        return live

    def _hear(self, plan: TablePlanned, live: LiveTable) -> None:
        if (play := live.table.play) is None:
            return
        summary, situation = play.summary(), self._situation()
        for member in plan.members:
            situation.attendance.note_active(member, situation.now)
        has_ended = not live.table.running_play and plan.number not in self.finished
        if has_ended:
            room = live.table.room
            stand_ins = tuple(m.id for m in room.members if not m.bot and room.bot_for(m))
            self.finished[plan.number] = structs.replace(summary, stand_ins=stand_ins)
        progress = Progress(summary.percent, live.table.room.paused)
        if has_ended or progress != self.progress.get(plan.number):
            self.progress[plan.number] = progress
            self._on_news()
