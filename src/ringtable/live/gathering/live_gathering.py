"""A gathering in memory."""

import asyncio
import logging
from collections.abc import Callable, Collection
from functools import partial

from ringtable.core import limits
from ringtable.core.clock import Alarm
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.core.token_bucket import TokenBucket
from ringtable.gatherings import commands, events
from ringtable.gatherings.attendance import Attendance
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.draft import GatheringDraft
from ringtable.gatherings.gathering import Gathering
from ringtable.gatherings.judge import mark
from ringtable.gatherings.membership import LEADER_CARD_LENGTH
from ringtable.gatherings.protocol import AnswerMarked
from ringtable.gatherings.situation import Situation
from ringtable.live.connection import Connection
from ringtable.live.gathering.clients import Client, GatheringClients
from ringtable.live.gathering.erasure import erase_members
from ringtable.live.gathering.tables import GatheringTables
from ringtable.live.leases import HeldLease
from ringtable.live.live_log import LiveLog
from ringtable.live.pending import Outcome, PendingChange, Replies, answer
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.store.interface import Store, StoreError
from ringtable.tables.codes import tidy_code
from ringtable.tables.events import PauseChanged
from ringtable.tables.messages import Command
from ringtable.tables.protocol import encode

TICK_MS = 5_000
"""How often it looks who is stuck or waits for a partner, and retries what has failed."""

log = logging.getLogger(__name__)


class LiveGathering(LiveLog[GatheringDraft]):
    def __init__(
        self,
        code: str,
        gathering: Gathering,
        services: Services,
        store: Store,
        registry: TableRegistry,
        held: HeldLease,
        on_unload: Callable[[], None],
    ) -> None:
        super().__init__(code, gathering.at, services, held, on_unload)
        self.gathering = gathering
        self.decode_message = services.games.decode_gathering_message
        self.tables = GatheringTables(
            self.situation, registry, store, held, services.rng, self._wake
        )
        self._store = store
        self._game = services.games.gatherings[gathering.kind]
        self._attendance = Attendance(gathering.at)
        self._clients = GatheringClients()
        self._answering: set[str] | None = None
        """The devices of those who have answered. None if more than that has happened."""
        self._needs_review = False
        """Connections have changed, or time has passed."""
        self._sign_ins = TokenBucket(limits.SIGN_INS)
        self._wrong_cards = TokenBucket(limits.WRONG_CARDS)
        self._erased: frozenset[int] = frozenset()
        self._erasing: asyncio.Task[None] | None = None
        self._tick: Alarm | None = None

    @property
    def seq(self) -> int:
        return self.gathering.seq

    @property
    def connections(self) -> Collection[Connection]:
        return self._clients.by_connection.keys()

    def situation(self) -> Situation:
        return Situation(self.code, self.gathering, self._game, self._attendance, self.now())

    def attach(self, connection: Connection) -> None:
        if self.is_closed:
            connection.disconnect()
            return
        self._clients.by_connection[connection] = Client()
        self._note_connections()

    def detach(self, connection: Connection) -> None:
        self._clients.by_connection.pop(connection, None)
        self._note_connections()

    def submit(self, connection: Connection, command: Command) -> None:
        change = partial(self._judge_command, connection, command)
        self.enqueue(change, partial(self._answer, connection, command))

    def follow_up(self) -> None:
        """Does what follows from the log, and is not in it."""
        self.tables.follow()
        if self.gathering.unerased - self._erased and not self._erasing:
            self._erasing = asyncio.create_task(self._erase())

    async def close(self) -> None:
        await super().close()
        await self.settle()

    async def settle(self) -> None:
        await self.tables.settle()
        if self._erasing:
            await asyncio.shield(self._erasing)

    def _judge_command(
        self, connection: Connection, command: Command, draft: GatheringDraft, now: int
    ) -> None:
        device = connection.device
        if isinstance(command, commands.LookAt):
            draft.situation.require_leader(device)
            self._clients.by_connection.get(connection, Client()).looks_at = command.activity
            return
        # A leader's card cannot be guessed, so no guesser may lock it out.
        if (
            isinstance(command, commands.ShowCard)
            and len(tidy_code(command.card)) < LEADER_CARD_LENGTH
        ):
            require(not self._wrong_cards.is_spent(now), Refusal.TOO_MANY_GUESSES)
        if isinstance(command, commands.SignIn):  # Strangers must not fill the log.
            require(not self._sign_ins.is_spent(now), Refusal.TOO_FAST)
        before = draft.seq
        try:
            draft.submit(device, command)
        except RefusalError as refusal:
            if refusal.reason is GatheringRefusal.WRONG_CARD:
                self._wrong_cards.take(now)
            raise
        if isinstance(command, commands.SignIn) and draft.seq > before:
            self._sign_ins.take(now)

    def _answer(self, connection: Connection, command: Command, outcome: Outcome) -> None:
        if self.gathering.has_applied(connection.device, command.id):
            outcome = outcome if isinstance(outcome, int) else self.seq
        if isinstance(command, commands.SendAnswer) and isinstance(outcome, int):
            # An id may have been used for another command, which makes this one a mere resend.
            try:
                feedback = mark(self.situation(), command).feedback
            except RefusalError:
                feedback = None
            if feedback:
                connection.send_json(encode(AnswerMarked(command.id, outcome, feedback)))
                return
        answer(connection, command.id, outcome)

    def _note_connections(self) -> None:
        self._needs_review = True
        super()._note_connections()

    def _work_out(
        self, requests: list[PendingChange[GatheringDraft]], replies: Replies
    ) -> GatheringDraft:
        draft = GatheringDraft(self.situation(), self._services.rng)
        now, looking = draft.situation.now, self._clients.looking()
        if self._needs_review:
            self._needs_review, self._answering = False, None
            self._attendance.update(draft.gathering, looking, now)
        draft.note_results(self.tables.finished)
        for request in requests:
            people = draft.gathering.people
            replies.append((request.reply, request.try_on(draft, now)))
            if draft.gathering.people is not people:
                self._attendance.update(draft.gathering, looking, now)
        draft.seat_latecomers()
        return draft

    def _note_slow_write(self, length: int) -> None:
        """Its tables keep their own time."""

    def _adopt(self, draft: GatheringDraft) -> None:
        self.gathering, now = draft.gathering, self.now()
        for entry in draft.entries:
            if isinstance(event := entry.event, events.Answered):
                self._attendance.note_active(event.member, now)
                if self._answering is not None and event.member in self.gathering.people:
                    self._answering.update(self.gathering.people[event.member].devices)
                continue
            self._answering = None
            if isinstance(event, events.ActivityBegun | PauseChanged):
                self._attendance.note_led(now)
                for member in self.gathering.people:
                    self._attendance.note_active(member, now)

    def _end_batch(self, replies: Replies, *, failed: bool) -> None:
        if failed:
            self._attendance.update(self.gathering, self._clients.looking(), self.now())
        only, self._answering = self._answering, set()
        self._clients.tell(self.situation(), self.tables.progress, only)
        for reply, outcome in replies:
            reply(outcome)
        if only is None and not self.is_closed:
            self.follow_up()

    def _rest(self, *, retry: bool) -> None:
        if self.connections and not self._tick:
            self._tick = self.alarm_at(self.now() + TICK_MS, self._on_tick)

    def _on_tick(self) -> None:
        self._tick, self._needs_review = None, True
        self._wake()

    async def _erase(self) -> None:
        try:
            while members := self.gathering.unerased - self._erased:
                await erase_members(self._services.games, self._store, self._held.lease, members)
                self._erased |= members
        except StoreError as error:
            log.error("Gathering %s: %s", self.code, error)
        finally:
            self._erasing = None

    def _shut(self) -> None:
        self._clients.disconnect_all()

    def _cancel_alarms(self) -> None:
        super()._cancel_alarms()
        if self._tick:
            self._tick.cancel()
