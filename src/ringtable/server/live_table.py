"""A table in memory: judge what has queued, store it, and only then tell the screens."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from ringtable.server.assistant import Assistant
from ringtable.server.audience import Audience
from ringtable.server.clock import Alarm
from ringtable.server.faults import FaultGuard
from ringtable.server.requests import Change, Outcome, Reply, Request, answer
from ringtable.server.screen import Screen
from ringtable.server.seat_requests import OpenSeatRequests
from ringtable.server.services import Services
from ringtable.tables.base import Command, Refusal, RefusalError
from ringtable.tables.commands import AnswerSeatRequest, AskForSeat, AskHint
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.table import Table

IDLE_MS = 10 * 60_000
RETRY_MS = 1_000
_SEAT_REQUEST_COMMANDS = (AskForSeat, AnswerSeatRequest)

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
        self._faults = FaultGuard(self.audience, self._wake)
        self._seat_requests = OpenSeatRequests(services.rng)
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
        self.audience.release(screen, self.now())
        self._seat_requests.forget(screen)
        self._note_screens()

    def hear(self, screen: Screen) -> None:
        screen.heard_at, screen.pinged_at = self.now(), None
        if screen.is_silent:
            screen.is_silent = False
            self._note_screens()
        if self._faults.roll_call:
            self._faults.roll_call.hear(screen)

    def is_listening_for(self, screen: Screen) -> bool:
        """Whether this screen's silence has to be noticed at once."""
        if screen.member is None:
            return False
        plays = self.table.is_racing and self.table.room.seats_played_by(screen.member)
        return bool(plays) or screen.member in self._seat_requests.members

    def note_silence(self, screen: Screen) -> None:
        screen.is_silent = True
        self._note_screens()

    def note_attention(self, screen: Screen, *, looking: bool) -> None:
        if looking:
            screen.looked_away_at = None
        elif screen.looked_away_at is None:
            screen.looked_away_at = self.now()
        self._note_screens()

    def note_standstill(self, since: int, length: int) -> None:
        """`since` is on the server's clock."""
        if self.table.is_racing or self._busy:
            self._faults.note_outage(since - self._zero, length)
            self._wake()

    def submit(self, screen: Screen, command: Command) -> None:
        if isinstance(command, AskHint):
            self._current_assistant().ask_hint(screen, command.id)
            return
        reply = partial(self._answer, screen, command.id)
        if isinstance(command, _SEAT_REQUEST_COMMANDS):
            self.request(partial(self._judge_seat_request, screen, command), reply)
        else:
            self.request(lambda draft, now: draft.submit(screen.key, command, now), reply)

    def request(self, change: Change, reply: Reply) -> None:
        self._requests.append(Request(change, reply, self.now()))
        self._wake()

    async def close(self) -> None:
        """Finish the write under way, and note who has gone, so that the sand is kept as it is."""
        self.audience.dismiss()
        if self._faults.roll_call:
            self._faults.roll_call.give_up()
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

    def _judge_seat_request(
        self, screen: Screen, command: AskForSeat | AnswerSeatRequest, draft: Draft, now: int
    ) -> None:
        self._screens_changed = True
        if isinstance(command, AnswerSeatRequest):
            self._seat_requests.answer(screen.key, command, draft, now)
        elif screen in self.audience.screens:
            self._seat_requests.ask(screen, command.member, draft.table, now)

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
        now = self.now()
        requests, self._requests, self._has_work = self._requests, [], False
        draft = Draft(self.table, self._services.rng, holds_deadlines=True)
        replies: list[tuple[Reply, Outcome]] = []
        try:
            self._faults.begin(draft, now)
            for request in requests:
                # A pause for a fault is recorded ahead of the requests that waited through it.
                at = max(request.received_at, draft.table.at)
                if not self._faults.reach(draft, at, now):
                    self._requests = requests[len(replies) :]
                    break
                replies.append((request.reply, request.try_on(draft, at)))
            is_up_to_date = self._faults.reach(draft, now, now)
            has_ended = self.table.running_play and not draft.table.running_play
            if has_ended or draft.table.room is not self.table.room:
                self._screens_changed = True
            if is_up_to_date:
                self._faults.end_roll_call()
                if self._screens_changed:
                    self._note_presence(draft, now)
            entries = [*map(encode_entry, draft.entries)]
        except Exception:
            log.exception("Table %s cannot go on.", self.code)
            replies += [(request.reply, 0) for request in requests[len(replies) :]]
            self._requests = []
            self._finish(replies, Refusal.SERVER_FAULT)
            return
        if not entries:
            self._finish(replies)
            return
        stored = self._services.store.append(self.code, self.table.seq + 1, entries)
        asyncio.ensure_future(stored).add_done_callback(partial(self._publish, draft, replies))

    def _note_presence(self, draft: Draft, now: int) -> None:
        """Somebody who looks elsewhere is here, until a round or their new device needs them."""
        self._screens_changed = False
        table, asked_for = draft.table, self._seat_requests.members
        must_look = {
            member.key
            for member in table.room.members
            if member.id in asked_for
            or (table.needs_players and table.room.seats_played_by(member.id))
        }
        present, last_here = self.audience.presence(must_look)
        draft.note_presence(present, now, last_here)

    def _publish(
        self, draft: Draft, replies: list[tuple[Reply, Outcome]], stored: asyncio.Future[None]
    ) -> None:
        if error := stored.exception():
            if self._faults.failing_since is None:
                log.error("Table %s: %s", self.code, error)
            self._faults.note_failed_write()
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
        self._faults.failing_since = None
        room_changed = draft.table.room is not self.table.room
        self.table = draft.table
        try:
            self.audience.tell(self.table, draft.entries, self.now(), room_changed=room_changed)
        finally:
            self._finish(replies)

    def _finish(self, replies: list[tuple[Reply, Outcome]], failure: Refusal | None = None) -> None:
        self._seat_requests.tell(self.table, self.audience.screens)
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
        due = None if retry or self._faults.roll_call else self.table.due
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
        self._faults.end_roll_call()
        self._idle_alarm.cancel()
        if self._alarm:
            self._alarm.cancel()
