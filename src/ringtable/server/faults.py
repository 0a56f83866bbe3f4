"""Keeps the faults of the server and the network from costing a round its time."""

from collections.abc import Callable
from typing import NamedTuple

from ringtable.server.audience import Audience
from ringtable.server.roll_call import RollCall
from ringtable.tables.draft import Draft

OUTAGE_MS = 2_000
"""A shorter outage pauses a round only if the sand ran out in it."""


class _Outage(NamedTuple):
    """The server stood still, or could not store anything."""

    since: int
    length: int


class FaultGuard:
    """Every draft of a live table goes through `begin`, and moves on in time through `reach`."""

    def __init__(self, audience: Audience, wake: Callable[[], None]) -> None:
        self.roll_call: RollCall | None = None
        self.failing_since: int | None = None
        self._audience = audience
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
            self.end_roll_call()
            draft.interrupt(outage.since, now)

    def reach(self, draft: Draft, at: int, now: int) -> bool:
        """Brings the draft to the moment `at`. False while a roll call holds it at a deadline."""
        if draft.catch_up(at):
            return True
        if not self.roll_call:
            deadline = draft.table.due.at if draft.table.due else at
            self.roll_call = RollCall(draft.table, self._audience.screens, deadline, self._wake)
        if not self.roll_call.has_ended:
            return False
        if (since := self.roll_call.silent_since) is None:
            draft.pass_deadline()
        else:
            for screen in self.roll_call.unanswered:
                screen.is_silent = True
            draft.interrupt(since, now)
        self.end_roll_call()
        return draft.catch_up(at)

    def end_roll_call(self) -> None:
        if self.roll_call:
            self.roll_call.cancel()
            self.roll_call = None
