"""A table in memory: judge what has queued, store it, and only then tell the screens."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from ringtable.server.assistant import Assistant
from ringtable.server.audience import Audience
from ringtable.server.clock import Alarm
from ringtable.server.requests import Change, Outcome, Reply, Request, answer
from ringtable.server.screen import Screen
from ringtable.server.services import Services
from ringtable.tables.base import Command, Refusal, RefusalError
from ringtable.tables.commands import AskHint
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.table import Table

IDLE_MS = 10 * 60_000
RETRY_MS = 1_000

log = logging.getLogger(__name__)


class LiveTable:
    """One batch at a time goes through `_judge`, the store, `_publish` and `_finish`."""

    def __init__(
        self, code: str, table: Table, services: Services, on_idle: Callable[[], None]
    ) -> None:
        self.code = code
        self.table = table
        self.audience = Audience(services.post)
        self._services = services
        self._on_idle = on_idle
        self._loop = asyncio.get_running_loop()
        self._zero = services.clock.now() - table.at
        self._requests: list[Request] = []
        self._screens_changed = False
        self._has_work = False
        self._busy = False
        self._rested: asyncio.Future[None] | None = None
        self._alarm: Alarm | None = None
        self._alarm_due: int | None = None
        self._idle_alarm = self.alarm_at(self.now() + IDLE_MS, self._leave_if_at_rest)
        self._failing = False
        self._closed = False
        self._assistant = Assistant(self, services)
        self._set_alarm()

    def now(self) -> int:
        return self._services.clock.now() - self._zero

    def alarm_at(self, at: int, callback: Callable[[], None]) -> Alarm:
        return self._services.clock.call_at(self._zero + at, callback)

    def attach(self, screen: Screen) -> None:
        if self._closed:
            screen.cut_off()
            return
        self.audience.admit(screen, self.table, self.now())
        self._note_screens()

    def detach(self, screen: Screen) -> None:
        self.audience.screens.discard(screen)
        self._note_screens()

    def submit(self, screen: Screen, command: Command) -> None:
        if isinstance(command, AskHint):
            self._current_assistant().ask_hint(screen, command.id)
        else:
            reply = partial(self._answer, screen, command.id)
            self.request(lambda draft, now: draft.submit(screen.key, command, now), reply)

    def request(self, change: Change, reply: Reply) -> None:
        self._requests.append(Request(change, reply, self.now()))
        self._wake()

    async def close(self) -> None:
        """Finish the write under way, and note who has gone, so that the sand is kept as it is."""
        self.audience.dismiss()
        self._note_screens()
        self._closed = True
        self._assistant.close()
        if self._busy:
            self._rested = self._loop.create_future()
            await self._rested
        self._cancel_alarms()

    def _answer(self, screen: Screen, command_id: str, outcome: Outcome) -> None:
        # A resend has happened, whatever became of the batch that it came in.
        if isinstance(outcome, RefusalError) and self.table.has_applied(screen.member, command_id):
            outcome = self.table.seq
        answer(screen, command_id, outcome)

    def _note_screens(self) -> None:
        self._idle_alarm.cancel()
        if not self.audience.screens and not self._closed:
            self._idle_alarm = self.alarm_at(self.now() + IDLE_MS, self._leave_if_at_rest)
        self._screens_changed = True
        self._wake()

    def _wake(self) -> None:
        if self._closed:
            return
        self._has_work = True
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._judge)

    def _judge(self) -> None:
        requests, self._requests, self._has_work = self._requests, [], False
        draft = Draft(self.table, self._services.rng)
        replies = [(request.reply, request.try_on(draft)) for request in requests]
        try:
            if self._screens_changed or draft.table.room is not self.table.room:
                self._screens_changed = False
                draft.note_presence(self.audience.keys(), self.now())
            draft.catch_up(self.now())
            entries = [*map(encode_entry, draft.entries)]
        except Exception:
            log.exception("Table %s cannot go on.", self.code)
            self._finish(replies, Refusal.SERVER_FAULT)
            return
        if not entries:
            self._finish(replies)
            return
        stored = self._services.store.append(self.code, self.table.seq + 1, entries)
        asyncio.ensure_future(stored).add_done_callback(partial(self._publish, draft, replies))

    def _publish(
        self, draft: Draft, replies: list[tuple[Reply, Outcome]], stored: asyncio.Future[None]
    ) -> None:
        if error := stored.exception():
            if not self._failing:
                log.error("Table %s: %s", self.code, error)
            self._failing = True
            length = asyncio.ensure_future(self._services.store.length(self.code))
            length.add_done_callback(partial(self._settle, draft, replies))
        else:
            self._adopt(draft, replies)

    def _settle(
        self, draft: Draft, replies: list[tuple[Reply, Outcome]], length: asyncio.Future[int]
    ) -> None:
        """A write that was reported failed may have happened, so the log has the last word."""
        last_stored = None if length.exception() else length.result()
        if last_stored == draft.table.seq:
            self._adopt(draft, replies)
        elif last_stored == self.table.seq:
            self._finish(replies, Refusal.NOT_STORED)
        else:
            # No answer is sure to be true. The clients resend, to a table that is loaded afresh.
            self._leave_memory()
            self._finish([])

    def _adopt(self, draft: Draft, replies: list[tuple[Reply, Outcome]]) -> None:
        self._failing = False
        room_changed = draft.table.room is not self.table.room
        self.table = draft.table
        try:
            self.audience.tell(self.table, draft.entries, self.now(), room_changed=room_changed)
        finally:
            self._finish(replies)

    def _finish(self, replies: list[tuple[Reply, Outcome]], failure: Refusal | None = None) -> None:
        for reply, outcome in replies:
            reply(RefusalError(failure) if failure else outcome)
        if failure:
            self._screens_changed = True
        if self._has_work:
            self._loop.call_soon(self._judge)
        else:
            self._busy = False
            self._set_alarm(retry=bool(failure))
            if self._rested:
                self._rested.set_result(None)
        if not failure and not self._closed:
            self._current_assistant().review()

    def _current_assistant(self) -> Assistant:
        if self._assistant.game_number != self.table.room.games_started:
            self._assistant.close()
            self._assistant = Assistant(self, self._services)
        return self._assistant

    def _set_alarm(self, *, retry: bool = False) -> None:
        if retry and not self.audience.screens:
            self._leave_memory()
        if self._closed:
            return
        due = None if retry else self.table.due
        if due and due.at == self._alarm_due:
            return  # Most moves leave the sand as it is.
        if self._alarm:
            self._alarm.cancel()
        self._alarm_due = due.at if due else None
        if retry:
            self._alarm = self.alarm_at(self.now() + RETRY_MS, self._wake)
        elif due:
            self._alarm = self.alarm_at(due.at, self._ring)

    def _ring(self) -> None:
        self._alarm_due = None
        self._wake()

    def _leave_if_at_rest(self) -> None:
        """Even in mid-game, because bots that nobody watches might play for ever."""
        if self._busy:
            self._idle_alarm = self.alarm_at(self.now() + RETRY_MS, self._leave_if_at_rest)
        else:
            self._leave_memory()

    def _leave_memory(self) -> None:
        self._has_work = False
        if not self._closed:
            self._closed = True
            self.audience.dismiss()
            self._assistant.close()
            self._cancel_alarms()
            self._on_idle()

    def _cancel_alarms(self) -> None:
        self._idle_alarm.cancel()
        if self._alarm:
            self._alarm.cancel()
