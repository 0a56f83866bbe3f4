"""A log in memory: judge what has queued, store it, and only then tell the connections."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Generic

from ringtable.core.clock import SHORTEST_STANDSTILL_MS, Alarm
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.connection import Connection
from ringtable.live.leases import HeldLease
from ringtable.live.pending import DraftT, PendingChange, Replies, Reply
from ringtable.live.services import Services
from ringtable.store.interface import ConflictError, NotStoredError
from ringtable.tables.events import encode_entry
from ringtable.tables.messages import Command

IDLE_MS = 10 * 60_000
RETRY_MS = 1_000

log = logging.getLogger(__name__)


class LiveLog(ABC, Generic[DraftT]):
    """A table or a gathering. A batch at a time goes through `_judge`, the store and `_finish`."""

    decode_message: Callable[[bytes], Any]

    def __init__(
        self, code: str, at: int, services: Services, held: HeldLease, on_unload: Callable[[], None]
    ) -> None:
        """Raises ConflictError if the lease has ended while the log was loading."""
        held.use(self.unload)
        self.code = code
        self._held = held
        self.is_closed = False
        self._services = services
        self._on_unload = on_unload
        self._loop = asyncio.get_running_loop()
        self._zero = services.clock.now() - at
        self._pending: list[PendingChange[DraftT]] = []
        self._has_work = False
        self._busy = False
        self._is_failing = False
        self._write_began_at = 0
        """On the network clock."""
        self._drained: asyncio.Future[None] | None = None
        self._idle_alarm = self.alarm_at(self.now() + IDLE_MS, self._unload_when_idle)

    @property
    @abstractmethod
    def seq(self) -> int:
        """The number of the last entry that is stored."""

    @property
    @abstractmethod
    def connections(self) -> Collection[Connection]: ...

    @abstractmethod
    def attach(self, connection: Connection) -> None: ...

    @abstractmethod
    def detach(self, connection: Connection) -> None: ...

    @abstractmethod
    def submit(self, connection: Connection, command: Command) -> None: ...

    def now(self) -> int:
        return self._services.clock.now() - self._zero

    def alarm_at(self, at: int, callback: Callable[[], None]) -> Alarm:
        return self._services.clock.call_at(self._zero + at, callback)

    def hear(self, connection: Connection) -> None:
        connection.heard_at, connection.pinged_at = self.now(), None
        if connection.is_silent:
            connection.is_silent = False
            self._note_connections()

    def is_listening_for(self, connection: Connection) -> bool:
        """Whether this connection's silence has to be noticed at once."""
        return False

    def note_silence(self, connection: Connection) -> None:
        connection.is_silent = True
        self._note_connections()

    def note_attention(self, connection: Connection, *, looking: bool) -> None:
        if looking:
            connection.looked_away_at = None
        elif connection.looked_away_at is None:
            connection.looked_away_at = self.now()
        self._note_connections()

    def enqueue(self, change: Callable[[DraftT, int], None], reply: Reply) -> None:
        self._pending.append(PendingChange(change, reply, self.now()))
        self._wake()

    async def close(self) -> None:
        """Finish the write under way, and log who has gone, so that a game's clock stops.

        The lease stays, so that the store can hand it over.
        """
        self._shut()
        self._note_connections()
        self.is_closed = True
        if self._busy:
            self._drained = self._drained or self._loop.create_future()
            await self._drained
        self._cancel_alarms()

    def unload(self) -> None:
        self._has_work = False
        if not self.is_closed:
            self.is_closed = True
            self._shut()
            self._cancel_alarms()
            self._on_unload()
            self.let_go()

    def let_go(self) -> None:
        self._held.let_go(self.unload)

    @abstractmethod
    def _work_out(self, requests: list[PendingChange[DraftT]], replies: Replies) -> DraftT:
        """Adds a reply for each request that it judges, and puts any others back."""

    @abstractmethod
    def _adopt(self, draft: DraftT) -> None:
        """Its entries are stored, so the connections can be told."""

    @abstractmethod
    def _end_batch(self, replies: Replies, *, failed: bool) -> None:
        """Calls every reply."""

    @abstractmethod
    def _rest(self, *, retry: bool) -> None:
        """Nothing more has queued, so an alarm is set."""

    @abstractmethod
    def _shut(self) -> None:
        """Disconnects everybody, and stops whatever acts by itself."""

    def _note_failed_write(self) -> None:
        self._is_failing = True

    @abstractmethod
    def _note_slow_write(self, length: int) -> None:
        """Nothing has happened on any screen for so long."""

    def _cancel_alarms(self) -> None:
        self._idle_alarm.cancel()

    def _note_connections(self) -> None:
        self._idle_alarm.cancel()
        if not self.connections and not self.is_closed:
            self._idle_alarm = self.alarm_at(self.now() + IDLE_MS, self._unload_when_idle)
        self._wake()

    def _wake(self) -> None:
        if self.is_closed:
            return
        self._has_work = True
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._judge)

    def _judge(self) -> None:
        requests, self._pending, self._has_work = self._pending, [], False
        replies: Replies = []
        try:
            draft = self._work_out(requests, replies)
            entries = [*map(encode_entry, draft.entries)]
        except Exception:
            log.exception("Table %s cannot go on.", self.code)
            replies += [(request.reply, 0) for request in requests[len(replies) :]]
            self._pending = []
            self._finish(replies, Refusal.SERVER_FAULT)
            return
        if not entries:
            self._finish(replies)
            return
        self._write_began_at = self._services.network_clock.now()
        stored = self._services.store.append(self._held.lease, self.code, self.seq + 1, entries)
        asyncio.ensure_future(stored).add_done_callback(partial(self._check_write, draft, replies))

    def _check_write(self, draft: DraftT, replies: Replies, stored: asyncio.Future[None]) -> None:
        length = self._services.network_clock.now() - self._write_began_at
        if length >= SHORTEST_STANDSTILL_MS:
            self._note_slow_write(length)
        if not (error := stored.exception()):
            self._publish(draft, replies)
            return
        if not self._is_failing and not (self.is_closed and isinstance(error, ConflictError)):
            log.error("Table %s: %s", self.code, error)
        if isinstance(error, NotStoredError):
            self._note_failed_write()
            self._finish(replies, Refusal.NOT_STORED)
        else:
            # It may be stored, so nothing is answered. Clients resend to whoever loads it next.
            self._held.end()  # This unloads it.
            self._finish([])

    def _publish(self, draft: DraftT, replies: Replies) -> None:
        self._is_failing = False
        try:
            self._adopt(draft)
        finally:
            self._finish(replies)

    def _finish(self, replies: Replies, failure: Refusal | None = None) -> None:
        if failure:
            replies = [(reply, RefusalError(failure)) for reply, _ in replies]
        try:
            self._end_batch(replies, failed=bool(failure))
        finally:
            if self._has_work:
                self._loop.call_soon(self._judge)
            else:
                self._busy = False
                if failure and not self.connections:
                    self.unload()
                if not self.is_closed:
                    self._rest(retry=bool(failure))
                if self._drained:
                    self._drained.set_result(None)

    def _unload_when_idle(self) -> None:
        """Even in mid-game, because bots that nobody watches might play for ever."""
        if self._busy:
            self._idle_alarm = self.alarm_at(self.now() + RETRY_MS, self._unload_when_idle)
        else:
            self.unload()
