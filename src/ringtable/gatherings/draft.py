"""Changes to a gathering that are worked out, but count only once their entries are stored."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Self

from ringtable.core import limits
from ringtable.core.refusals import require
from ringtable.gatherings import events, membership
from ringtable.gatherings.attendance import Attendance
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.events import GatheringEntry, GatheringEvent
from ringtable.gatherings.gathering import LEADER, Gathering, sender_of
from ringtable.gatherings.judge import judge
from ringtable.gatherings.pairs import join_devices, pair_latecomers
from ringtable.gatherings.protocol import NewGathering
from ringtable.gatherings.situation import GatheringGame, Situation
from ringtable.tables.commands import Remove
from ringtable.tables.driver import Summary
from ringtable.tables.messages import Command
from ringtable.tables.protocol import token_key


class GatheringDraft:
    def __init__(self, situation: Situation, rng: Random) -> None:
        self.situation = situation
        self.entries: list[GatheringEntry] = []
        self._rng = rng

    @classmethod
    def open(cls, game: GatheringGame, request: NewGathering, rng: Random) -> Self:
        """Raises RefusalError."""
        driver, name = game.driver, membership.gathering_name(request.name)
        options = game.classwork.class_options() if game.classwork else driver.default_options()
        first = GatheringEntry(0, events.GatheringOpened(request.kind, driver.name, options))
        draft = cls(Situation("", Gathering.opened(first), game, Attendance(0), 0), rng)
        draft.entries.append(first)
        leader = events.MemberAdded(LEADER, name, membership.draw_card(LEADER, rng))
        draft._record([leader, events.SignedIn(LEADER, token_key(request.token), by_card=True)])
        draft._record(membership.add_names(draft.gathering, request.roster or (), rng))
        return draft

    @property
    def gathering(self) -> Gathering:
        return self.situation.gathering

    @property
    def seq(self) -> int:
        return self.gathering.seq

    def submit(self, device: str, command: Command) -> None:
        """Apply a command, unless it is a resend. Raises RefusalError."""
        if not self.gathering.has_applied(device, command.id):
            # A child can be removed from a full log too. No more than 60 can follow.
            has_room = self.seq < limits.MAX_ENTRIES or isinstance(command, Remove)
            require(has_room, GatheringRefusal.GATHERING_WORN_OUT)
            happened = judge(self.situation, device, command, self._rng)
            self._record(happened, sender_of(device), command.id)

    def note_results(self, finished: Mapping[int, Summary]) -> None:
        """By the tables' numbers."""
        if current := self.gathering.current:
            news = (finished.keys() & self.gathering.open_tables.keys()) - current.results.keys()
            self._record(events.TableFinished(number, finished[number]) for number in sorted(news))

    def seat_latecomers(self) -> None:
        current, has_room = self.gathering.current, self.seq < limits.MAX_ENTRIES
        if current and current.kind == "pairs" and has_room and not self.gathering.paused:
            self._record(join_devices(self.situation, self._rng))
            self._record(pair_latecomers(self.situation, self._rng))

    def _record(
        self, happened: Iterable[GatheringEvent], by: str | None = None, command: str | None = None
    ) -> None:
        gathering = self.gathering
        entries = [GatheringEntry(self.situation.now, event) for event in happened]
        if not entries:
            return
        entries[0] = GatheringEntry(entries[0].at, entries[0].event, by, command)
        for entry in entries:
            gathering = gathering.fold(entry)
        self.situation = replace(self.situation, gathering=gathering)
        self.entries += entries
