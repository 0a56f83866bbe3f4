"""Changes to a table that are worked out, but count only once their entries are stored."""

from collections.abc import Iterable, Mapping, Set
from random import Random
from typing import Self, cast

from msgspec.structs import replace

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.tables import commands, events
from ringtable.tables.driver import AnyDriver
from ringtable.tables.events import Entry
from ringtable.tables.judge import judge, judge_consent, judge_join
from ringtable.tables.messages import Command, Event
from ringtable.tables.protocol import NewTable
from ringtable.tables.room import Member
from ringtable.tables.table import Table

_MAY_END_AN_ABSENCE = (events.PauseChanged, events.PresenceChanged, events.StandInSeated)


class Draft:
    def __init__(self, table: Table, rng: Random, *, holds_deadlines: bool = False) -> None:
        """With `holds_deadlines`, time stops at a deadline until `pass_deadline` or `interrupt`."""
        self.table = table
        self._holds_deadlines = holds_deadlines
        self.entries: list[Entry] = []
        self._rng = rng

    @property
    def seq(self) -> int:
        return self.table.seq

    @classmethod
    def opened(cls, driver: AnyDriver, event: events.Opened, rng: Random) -> Self:
        entry = Entry(0, event)
        draft = cls(Table.from_log([entry], {driver.name: driver}), rng)
        draft.entries.append(entry)
        return draft

    @classmethod
    def open_table(cls, driver: AnyDriver, request: NewTable, host_key: str, rng: Random) -> Self:
        """A new table with its host; for `play_now` also with bots and a game under way."""
        options = request.options or driver.default_options()
        if type(options) is not type(driver.default_options()):
            raise RefusalError(Refusal.WRONG_GAME)
        draft = cls.opened(driver, events.Opened(request.game, options), rng)
        draft._record(judge_join(draft.table, request.name, host_key), 0)
        (host,) = draft.table.room.members
        draft._carry_out(host, [commands.AddGuest(name, id="") for name in request.guests], 0)
        if request.play_now and (request.guests or request.options):
            skills = driver.solo_table(1, rng)[1][len(request.guests) :]
            bots = [commands.AddBot(skill, id="") for skill in skills]
            draft._carry_out(host, [*bots, commands.Start(id="")], 0)
        elif request.play_now:
            draft._record(draft._prepare_stage(host, request.stage, 0), 0)
        return draft

    def catch_up(self, now: int) -> bool:
        """Record all that fell due by now, each at its own moment. False if a deadline is held."""
        while (due := self.table.due) and due.at <= now:
            if due.is_deadline and self._holds_deadlines:
                return False
            self._record(due.event, due.at)
        return True

    def pass_deadline(self) -> None:
        if (due := self.table.due) and due.is_deadline:
            self._record(due.event, due.at)

    def interrupt(self, since: int, now: int) -> None:
        """After a fault, pause a game that needs its players, with the time that it had before."""
        self.catch_up(since)
        self._give_back(since, now)
        if self.table.is_against_the_clock:
            self._record(events.PauseChanged(True), now)

    def submit(self, key: str, command: Command, now: int) -> None:
        """Apply a command from a token's holder, unless it is a resend. Raises RefusalError."""
        self.catch_up(now)
        sender = self.table.room.member_with_key(key)
        if self.table.seq >= limits.MAX_ENTRIES:
            raise RefusalError(Refusal.TABLE_WORN_OUT)
        if isinstance(command, commands.Join):
            if sender is None:
                self._record(judge_join(self.table, command.name, key), now)
        elif sender is None:
            raise RefusalError(Refusal.NOT_A_MEMBER)
        elif not self.table.has_applied(sender.id, command.id):
            if isinstance(command, commands.StartStage):
                event: Event = self._prepare_stage(sender, command.stage, now)
            else:
                event = judge(self.table, command, sender, now, self._rng)
            self._record(event, now, sender.id, command.id)

    def hand_over(self, key: str, command_id: str, member: int, asker_key: str, now: int) -> None:
        """The holder of `key` agrees to a request for a seat. Raises RefusalError."""
        self.catch_up(now)
        event = judge_consent(self.table, key, member, asker_key)
        sender = self.table.room.member_with_key(key)
        self._record(event, now, sender.id if sender else None, command_id)

    def submit_for_bot(self, game_number: int, seat: int, command: Command, now: int) -> None:
        """A bot's command is judged as a person's is. Raises RefusalError."""
        self.catch_up(now)
        room = self.table.room
        if game_number != room.games_started or seat not in room.bot_seats:
            raise RefusalError(Refusal.NOT_SEATED)
        bot = room.lineup[seat - 1]
        self._record(judge(self.table, command, bot, now, self._rng), now, bot.id)

    def impose(self, event: Event, now: int) -> None:
        """What the table's gathering has decided."""
        self.catch_up(now)
        self._record(event, now)

    def note_analysis(self, game_number: int, event: Event, now: int) -> None:
        self.catch_up(now)
        if game_number == self.table.room.games_started:
            self._record(event, now)

    def note_presence(
        self, present_keys: Set[str], now: int, last_heard: Mapping[str, int] | None = None
    ) -> None:
        """Whoever has gone did so now, unless they were `last_heard` earlier."""
        self.catch_up(now)
        for member in self.table.room.members:
            present = member.key in present_keys
            if member.key and present != (member.away_since is None):
                silent_ms = 0 if present else now - (last_heard or {}).get(member.key, now)
                self._record(events.PresenceChanged(member.id, present, silent_ms), now)
                if silent_ms and self.table.room.paused:
                    self._give_back(self.table.missed_since(), now)
        self.catch_up(now)

    def reopen(self, *, was_handed_over: bool = False) -> None:
        """Nobody is connected. A game that needs them pauses as it was, or gives them its grace."""
        if self.table.at == 0 and not self.table.recent_commands:
            return  # It is new, and its host is on the way.
        self.note_presence(frozenset(), self.table.at)
        if not was_handed_over and self.table.missing_players() and not self.table.room.paused:
            self._record(events.PauseChanged(True), self.table.at)

    def _carry_out(self, sender: Member, steps: Iterable[Command], now: int) -> None:
        for command in steps:
            self._record(judge(self.table, command, sender, now, self._rng), now)

    def _prepare_stage(self, host: Member, stage: int, now: int) -> events.Started:
        """Records its options and bots, or nothing if it is refused. Returns its start."""
        room, trial = self.table.room, Draft(self.table, self._rng)
        stage = min(stage, room.driver.solo_stages)
        options, skills = room.driver.solo_table(stage, self._rng)
        trial._carry_out(host, [commands.SetOptions(options, id="")], now)
        require([p.id for p in room.seated if not p.bot] == [host.id], Refusal.SEATS_CHANGED)
        if tuple(player.bot for player in room.seated) != (None, *skills):
            trial._carry_out(
                host, [commands.Remove(p.id, id="") for p in room.seated if p.bot], now
            )
            trial._carry_out(host, [commands.AddBot(skill, id="") for skill in skills], now)
        started = judge(trial.table, commands.Start(id=""), host, now, self._rng)
        self.table = trial.table
        self.entries += trial.entries
        return replace(cast(events.Started, started), stage=stage)

    def _give_back(self, since: int | None, now: int) -> None:
        now = max(now, self.table.at)
        if since is not None and (event := self.table.give_back(since, now)):
            self._record(event, now)

    def _record(
        self, event: Event, at: int, by: int | None = None, command_id: str | None = None
    ) -> None:
        if isinstance(event, _MAY_END_AN_ABSENCE) and not self.table.room.paused:
            self._give_back(self.table.missed_since(), at)
        entry = Entry(max(at, self.table.at), event, by, command_id)
        self.table = self.table.fold(entry)
        self.entries.append(entry)
