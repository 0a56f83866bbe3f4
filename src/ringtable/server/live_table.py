"""A table in memory: judge what has queued, store it, and only then tell the screens."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from msgspec import UNSET

from ringtable.server.clock import Alarm, Clock
from ringtable.server.screen import Screen
from ringtable.store.interface import Store, StoreError
from ringtable.tables.base import Command, PublicEvent, Refusal, RefusalError
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.protocol import Done, Identity, Refused, State, encode
from ringtable.tables.table import Table
from ringtable.tables.views import play_view, room_view

IDLE_MS = 10 * 60_000
RETRY_MS = 1_000

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Request:
    screen: Screen
    command: Command
    received_at: int


class LiveTable:
    def __init__(
        self,
        code: str,
        table: Table,
        store: Store,
        clock: Clock,
        rng: Random,
        on_idle: Callable[[], None],
    ) -> None:
        self.code = code
        self.table = table
        self._store = store
        self._clock = clock
        self._rng = rng
        self._on_idle = on_idle
        self._zero = clock.now() - table.at
        self._screens: set[Screen] = set()
        self._requests: list[_Request] = []
        self._has_work = False
        self._worker: asyncio.Task[None] | None = None
        self._alarm: Alarm | None = None
        self._closed = False
        self._set_alarm()

    def now(self) -> int:
        return self._clock.now() - self._zero

    def attach(self, screen: Screen) -> None:
        self._screens.add(screen)
        screen.member = self._member_id(screen)
        screen.send(Identity(screen.member))
        table = self.table
        screen.send(State(table.seq, (), play_view(table, self.now()), room_view(table)))
        self._wake()

    def detach(self, screen: Screen) -> None:
        self._screens.discard(screen)
        self._wake()

    def submit(self, screen: Screen, command: Command) -> None:
        self._requests.append(_Request(screen, command, self.now()))
        self._wake()

    async def close(self) -> None:
        """Finish the write under way, and note who has gone, so that the sand is kept as it is."""
        for screen in self._screens:
            screen.cut_off()
        self._screens.clear()
        self._wake()
        self._closed = True
        if self._worker:
            await self._worker
        if self._alarm:
            self._alarm.cancel()

    def _wake(self) -> None:
        if not self._closed:
            self._has_work = True
            self._worker = self._worker or asyncio.create_task(self._work())

    async def _work(self) -> None:
        stored = False
        try:
            while self._has_work:
                self._has_work = False
                requests, self._requests = self._requests, []
                stored = await self._serve(requests)
        finally:
            self._worker = None
            self._set_alarm(retry=not stored)

    async def _serve(self, requests: list[_Request]) -> bool:
        draft = Draft(self.table, self._rng)
        answers = [self._answer(draft, request) for request in requests]
        draft.note_presence({screen.key for screen in self._screens}, self.now())
        stored = await self._commit(draft)
        for request, answer in zip(requests, answers, strict=True):
            request.screen.send(answer if stored else Refused(answer.id, Refusal.NOT_STORED))
        return stored

    def _answer(self, draft: Draft, request: _Request) -> Done | Refused:
        try:
            draft.submit(request.screen.key, request.command, request.received_at)
        except RefusalError as refusal:
            return Refused(request.command.id, refusal.reason, refusal.detail)
        return Done(request.command.id, draft.table.seq)

    async def _commit(self, draft: Draft) -> bool:
        if not draft.entries:
            return True
        entries = [encode_entry(entry) for entry in draft.entries]
        try:
            await self._store.append(self.code, self.table.seq + 1, entries)
        except StoreError as error:
            log.error("%s", error)
            return False
        room_changed = draft.table.room is not self.table.room
        self.table = draft.table
        self._broadcast(draft, room_changed=room_changed)
        return True

    def _broadcast(self, draft: Draft, *, room_changed: bool) -> None:
        table = self.table
        events = tuple(e.event for e in draft.entries if isinstance(e.event, PublicEvent))
        room = room_view(table) if room_changed else UNSET
        play = play_view(table, self.now())
        state = encode(State(table.seq, events, play, room))
        for screen in self._screens:
            if room_changed and (member := self._member_id(screen)) != screen.member:
                screen.member = member
                screen.send(Identity(member))
            screen.send_encoded(state)

    def _member_id(self, screen: Screen) -> int | None:
        member = self.table.room.member_with_key(screen.key)
        return member.id if member else None

    def _set_alarm(self, *, retry: bool = False) -> None:
        if self._alarm:
            self._alarm.cancel()
        if retry:
            self._alarm = self._clock.call_at(self._clock.now() + RETRY_MS, self._wake)
        elif due := self.table.next_due():
            self._alarm = self._clock.call_at(self._zero + due.at, self._wake)
        elif not self._screens:
            self._alarm = self._clock.call_at(self._clock.now() + IDLE_MS, self._leave_memory)

    def _leave_memory(self) -> None:
        if not self._screens and not self._worker:
            self._on_idle()
