"""A table in memory, with its players' presence, its deadlines and its bots."""

from collections.abc import Callable
from functools import partial

from ringtable.core.clock import Alarm
from ringtable.core.refusals import RefusalError
from ringtable.live.bot_runner import BotRunner
from ringtable.live.clients import TableClients
from ringtable.live.connection import Connection
from ringtable.live.fault_guard import FaultGuard
from ringtable.live.leases import HeldLease
from ringtable.live.live_log import RETRY_MS, LiveLog
from ringtable.live.pending import Outcome, PendingChange, Replies, answer
from ringtable.live.seat_requests import OpenSeatRequests
from ringtable.live.services import Services
from ringtable.tables.commands import AnswerSeatRequest, AskForSeat, AskHint
from ringtable.tables.draft import Draft
from ringtable.tables.messages import Command
from ringtable.tables.table import Table

_SEAT_REQUEST_COMMANDS = (AskForSeat, AnswerSeatRequest)


class LiveTable(LiveLog[Draft]):
    def __init__(
        self,
        code: str,
        table: Table,
        services: Services,
        held: HeldLease,
        on_unload: Callable[[], None],
    ) -> None:
        super().__init__(code, table.at, services, held, on_unload)
        self.table = table
        self.clients = TableClients()
        self.decode_message = services.games.decode_message
        self.on_change: Callable[[], None] | None = None
        """Its gathering listens here."""
        self._connections_changed = False
        self._alarm: Alarm | None = None
        self._alarm_due: int | None = None
        self._faults = FaultGuard(self.clients, services.network_clock, self._wake)
        self._seat_requests = OpenSeatRequests(services.rng)
        self._bot_runner = BotRunner(self, services)
        self._rest(retry=False)

    @property
    def seq(self) -> int:
        return self.table.seq

    @property
    def connections(self) -> set[Connection]:
        return self.clients.connections

    def attach(self, connection: Connection) -> None:
        if self.is_closed:
            connection.disconnect()
            return
        self.clients.add(connection, self.table, self.now())
        self._note_connections()

    def detach(self, connection: Connection) -> None:
        self.clients.remove(connection, self.now())
        self._seat_requests.forget(connection)
        self._note_connections()

    def hear(self, connection: Connection) -> None:
        super().hear(connection)
        if self._faults.deadline_check:
            self._faults.deadline_check.hear(connection)

    def is_listening_for(self, connection: Connection) -> bool:
        if connection.member is None:
            return False
        plays = self.table.is_against_the_clock and self.table.room.seats_played_by(
            connection.member
        )
        return bool(plays) or connection.member in self._seat_requests.members

    def note_standstill(self, since: int, length: int) -> None:
        """`since` is on the server's clock."""
        if self.table.is_against_the_clock or self._busy:
            self._faults.note_outage(since - self._zero, length)
            self._wake()

    def submit(self, connection: Connection, command: Command) -> None:
        if isinstance(command, AskHint):
            self._current_bot_runner().ask_hint(connection, command.id)
            return
        reply = partial(self._answer, connection, command.id)
        if isinstance(command, _SEAT_REQUEST_COMMANDS):
            self.enqueue(partial(self._judge_seat_request, connection, command), reply)
        else:
            self.enqueue(lambda draft, now: draft.submit(connection.key, command, now), reply)

    def _answer(self, connection: Connection, command_id: str, outcome: Outcome) -> None:
        # A command that was applied earlier is confirmed, even if its resend's batch failed.
        if isinstance(outcome, RefusalError) and self.table.has_applied(
            connection.member, command_id
        ):
            outcome = self.table.seq
        answer(connection, command_id, outcome)

    def _judge_seat_request(
        self,
        connection: Connection,
        command: AskForSeat | AnswerSeatRequest,
        draft: Draft,
        now: int,
    ) -> None:
        self._connections_changed = True
        if isinstance(command, AnswerSeatRequest):
            self._seat_requests.answer(connection.key, command, draft, now)
        elif connection in self.clients.connections:
            self._seat_requests.ask(connection, command.member, draft.table, now)

    def _note_connections(self) -> None:
        self._connections_changed = True
        super()._note_connections()

    def _work_out(self, requests: list[PendingChange[Draft]], replies: Replies) -> Draft:
        now = self.now()
        draft = Draft(self.table, self._services.rng, holds_deadlines=True)
        self._faults.begin(draft, now)
        for request in requests:
            # A pause for a fault is recorded ahead of the requests that waited through it.
            at = max(request.received_at, draft.table.at)
            if not self._faults.advance(draft, at, now):
                self._pending = requests[len(replies) :]
                break
            replies.append((request.reply, request.try_on(draft, at)))
        is_up_to_date = self._faults.advance(draft, now, now)
        has_ended = self.table.running_play and not draft.table.running_play
        if has_ended or draft.table.room is not self.table.room:
            self._connections_changed = True
        if is_up_to_date:
            self._faults.end_deadline_check()
            if self._connections_changed:
                self._note_presence(draft, now)
        return draft

    def _note_presence(self, draft: Draft, now: int) -> None:
        """A hidden page counts as here, unless a game needs it or its seat is asked for."""
        self._connections_changed = False
        table, asked_for = draft.table, self._seat_requests.members
        must_look = {
            member.key
            for member in table.room.members
            if member.id in asked_for
            or (table.needs_players and table.room.seats_played_by(member.id))
        }
        present, last_here = self.clients.presence(must_look)
        draft.note_presence(present, now, last_here)

    def _note_failed_write(self) -> None:
        super()._note_failed_write()
        self._faults.note_failed_write()

    def _note_slow_write(self, length: int) -> None:
        self.note_standstill(self._services.clock.now() - length, length)

    def _adopt(self, draft: Draft) -> None:
        self._faults.failing_since = None
        room_changed = draft.table.room is not self.table.room
        self.table = draft.table
        self.clients.tell(self.table, draft.entries, self.now(), room_changed=room_changed)
        if self.on_change:
            self.on_change()

    def _end_batch(self, replies: Replies, *, failed: bool) -> None:
        self._seat_requests.tell(self.table, self.clients.connections)
        for reply, outcome in replies:
            reply(outcome)
        if failed:
            self._connections_changed = True
        elif not self.is_closed:
            self._current_bot_runner().update()

    def _current_bot_runner(self) -> BotRunner:
        if self._bot_runner.game_number != self.table.room.games_started:
            self._bot_runner.close()
            self._bot_runner = BotRunner(self, self._services)
        return self._bot_runner

    def _rest(self, *, retry: bool) -> None:
        due = None if retry or self._faults.deadline_check else self.table.due
        if due and due.at == self._alarm_due:
            return  # Most moves do not change what is due.
        if self._alarm:
            self._alarm.cancel()
        self._alarm_due = due.at if due else None
        if retry:
            self._alarm = self.alarm_at(self.now() + RETRY_MS, self._wake)
        elif due:
            self._alarm = self.alarm_at(due.at, self._on_alarm)

    def _on_alarm(self) -> None:
        self._alarm_due = None
        self._wake()

    def _shut(self) -> None:
        self.clients.disconnect_all()
        if self._faults.deadline_check:
            self._faults.deadline_check.give_up()
        self._bot_runner.close()

    def _cancel_alarms(self) -> None:
        super()._cancel_alarms()
        self._faults.end_deadline_check()
        if self._alarm:
            self._alarm.cancel()
