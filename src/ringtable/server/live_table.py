"""A table in memory: judge what has queued, store it, and only then tell the screens."""

import asyncio
import logging
from collections.abc import Callable

from msgspec import UNSET

from ringtable.server.assistant import Assistant
from ringtable.server.clock import Alarm
from ringtable.server.requests import Change, Outcome, Reply, Request
from ringtable.server.screen import Screen
from ringtable.server.services import Services
from ringtable.store.interface import StoreError
from ringtable.tables.base import Command, PublicEvent, Refusal, RefusalError
from ringtable.tables.commands import AskHint
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.protocol import Done, Identity, Refused, State, encode
from ringtable.tables.table import Table
from ringtable.tables.views import play_view, room_view, viewpoint

IDLE_MS = 10 * 60_000
RETRY_MS = 1_000

log = logging.getLogger(__name__)


class LiveTable:
    def __init__(
        self, code: str, table: Table, services: Services, on_idle: Callable[[], None]
    ) -> None:
        self.code = code
        self.table = table
        self._services = services
        self._on_idle = on_idle
        self._zero = services.clock.now() - table.at
        self._screens: set[Screen] = set()
        self._requests: list[Request] = []
        self._has_work = False
        self._worker: asyncio.Task[None] | None = None
        self._alarm: Alarm | None = None
        self._closed = False
        self._assistant = Assistant(self, services)
        self._set_alarm()

    def now(self) -> int:
        return self._services.clock.now() - self._zero

    def alarm_at(self, at: int, callback: Callable[[], None]) -> Alarm:
        return self._services.clock.call_at(self._zero + at, callback)

    def attach(self, screen: Screen) -> None:
        self._screens.add(screen)
        screen.member = self._member_id(screen)
        screen.send(Identity(screen.member))
        table = self.table
        play = play_view(table, self.now(), viewpoint(table, screen.member))
        screen.send(State(table.seq, (), play, room_view(table)))
        self._wake()

    def detach(self, screen: Screen) -> None:
        self._screens.discard(screen)
        self._wake()

    def submit(self, screen: Screen, command: Command) -> None:
        def reply(outcome: Outcome) -> None:
            if isinstance(outcome, RefusalError):
                screen.send(Refused(command.id, outcome.reason, outcome.detail))
            else:
                screen.send(Done(command.id, outcome))

        if isinstance(command, AskHint):
            self._current_assistant().ask_hint(screen, command.id)
        else:
            self.request(lambda draft, now: draft.submit(screen.key, command, now), reply)

    def request(self, change: Change, reply: Reply) -> None:
        self._requests.append(Request(change, reply, self.now()))
        self._wake()

    async def close(self) -> None:
        """Finish the write under way, and note who has gone, so that the sand is kept as it is."""
        for screen in self._screens:
            screen.cut_off()
        self._screens.clear()
        self._wake()
        self._closed = True
        self._assistant.close()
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

    async def _serve(self, requests: list[Request]) -> bool:
        draft = Draft(self.table, self._services.rng)
        outcomes = [request.try_on(draft) for request in requests]
        draft.note_presence({screen.key for screen in self._screens}, self.now())
        stored = await self._commit(draft)
        for request, outcome in zip(requests, outcomes, strict=True):
            request.reply(outcome if stored else RefusalError(Refusal.NOT_STORED))
        if stored and not self._closed:
            self._current_assistant().review()
        return stored

    def _current_assistant(self) -> Assistant:
        if self._assistant.game_number != self.table.room.games_started:
            self._assistant.close()
            self._assistant = Assistant(self, self._services)
        return self._assistant

    async def _commit(self, draft: Draft) -> bool:
        if not draft.entries:
            return True
        entries = [encode_entry(entry) for entry in draft.entries]
        try:
            await self._services.store.append(self.code, self.table.seq + 1, entries)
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
        now = self.now()
        states: dict[tuple[int, ...], bytes] = {}
        for screen in self._screens:
            if room_changed and (member := self._member_id(screen)) != screen.member:
                screen.member = member
                screen.send(Identity(member))
            if (seats := viewpoint(table, screen.member)) not in states:
                states[seats] = encode(State(table.seq, events, play_view(table, now, seats), room))
            screen.send_encoded(states[seats])

    def _member_id(self, screen: Screen) -> int | None:
        member = self.table.room.member_with_key(screen.key)
        return member.id if member else None

    def _set_alarm(self, *, retry: bool = False) -> None:
        if self._alarm:
            self._alarm.cancel()
        if retry:
            self._alarm = self.alarm_at(self.now() + RETRY_MS, self._wake)
        elif due := self.table.next_due():
            self._alarm = self.alarm_at(due.at, self._wake)
        elif not self._screens:
            self._alarm = self.alarm_at(self.now() + IDLE_MS, self._leave_memory)

    def _leave_memory(self) -> None:
        if not self._screens and not self._worker:
            self._closed = True
            self._assistant.close()
            self._on_idle()
