"""Keeps the faults of the server and the network from costing a game its time."""

from collections.abc import Callable
from typing import NamedTuple

from ringtable.core.clock import Clock
from ringtable.live.clients import TableClients
from ringtable.live.deadline_check import DeadlineCheck
from ringtable.tables.draft import Draft

OUTAGE_MS = 2_000
"""A shorter outage pauses a game only if a deadline fell in it."""


class _Outage(NamedTuple):
    """The server stood still, or could not store anything."""

    since: int
    length: int


class FaultGuard:
    """Every draft of a live table goes through `begin`, and moves on in time through `advance`."""

    def __init__(
        self, clients: TableClients, network_clock: Clock, wake: Callable[[], None]
    ) -> None:
        self.deadline_check: DeadlineCheck | None = None
        self.failing_since: int | None = None
        self._clients = clients
        self._network_clock = network_clock
        self._wake = wake
        self._outage: _Outage | None = None
        self._began_at = 0

    def note_outage(self, since: int, length: int) -> None:
        if earlier := self._outage:
            since, length = min(since, earlier.since), max(length, earlier.length)
        self._outage = _Outage(since, length)

    def note_failed_write(self) -> None:
        if self.failing_since is None:
            self.failing_since = self._began_at

    def begin(self, draft: Draft, now: int) -> None:
        """Makes up for an outage since the last draft."""
        if self.failing_since is not None:
            self.note_outage(self.failing_since, now - self.failing_since)
        outage, self._outage = self._outage, None
        self._began_at = outage.since if outage else now
        if outage and (outage.length >= OUTAGE_MS or not draft.catch_up(now)):
            self.end_deadline_check()
            draft.interrupt(outage.since, now)

    def advance(self, draft: Draft, at: int, now: int) -> bool:
        """Brings the draft to the moment `at`. False while it waits for a deadline check."""
        if draft.catch_up(at):
            return True
        if not self.deadline_check:
            deadline = draft.table.due.at if draft.table.due else at
            self.deadline_check = DeadlineCheck(
                draft.table, self._clients.connections, deadline, self._network_clock, self._wake
            )
        if not self.deadline_check.has_ended:
            return False
        if (since := self.deadline_check.silent_since) is None:
            draft.pass_deadline()
        else:
            for connection in self.deadline_check.unanswered:
                connection.is_silent = True
            draft.interrupt(since, now)
        self.end_deadline_check()
        return draft.catch_up(at)

    def end_deadline_check(self) -> None:
        if self.deadline_check:
            self.deadline_check.cancel()
            self.deadline_check = None
