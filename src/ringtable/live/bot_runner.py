"""Runs the bots, hints and analysis of one game at a table."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, Protocol

from ringtable.core.clock import Alarm, sleep
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.connection import Connection
from ringtable.live.pending import Change, Outcome, Reply
from ringtable.live.services import SearchRunner, Services
from ringtable.tables.advisor import Advisor, Search
from ringtable.tables.judge import judge_hint
from ringtable.tables.messages import Command
from ringtable.tables.protocol import Hinted, Refused
from ringtable.tables.table import Table

RETRY_MS = 1_000

log = logging.getLogger(__name__)


class _LiveTable(Protocol):
    table: Table

    def now(self) -> int: ...

    def alarm_at(self, at: int, callback: Callable[[], None]) -> Alarm: ...

    def enqueue(self, change: Change, reply: Reply) -> None: ...


class BotRunner:
    """The table makes a new one for each game."""

    def __init__(self, live: _LiveTable, services: Services) -> None:
        room = live.table.room
        self.game_number = room.games_started
        self._live = live
        self._services = services
        self._advisor: Advisor[Any] = room.driver.advisor(room.options, services.rng)
        self._hint_requests: list[tuple[Connection, str]] = []
        self._unanswered = 0
        self._search: asyncio.Task[None] | None = None
        self._analysis: asyncio.Task[None] | None = None
        self._may_analyse_early = True
        self._alarm: Alarm | None = None

    def ask_hint(self, connection: Connection, command_id: str) -> None:
        self._hint_requests.append((connection, command_id))
        self.update()

    def update(self) -> None:
        """Do whatever the table's present state calls for."""
        table = self._live.table
        if self._hint_requests:
            self._hint_requests = [
                wanted for wanted in self._hint_requests if not self._answer_hint(*wanted)
            ]
        play = table.shown_play
        if play and not self._analysis and (self._may_analyse_early or play.awaits_analysis):
            self._may_analyse_early = False
            self._analysis = asyncio.create_task(self._analyse())
        needed = table.room.bot_seats or self._hint_requests
        if needed and table.running_play and not table.room.paused and not self._unanswered:
            self._step(table)

    def close(self) -> None:
        for pending in (self._search, self._analysis, self._alarm):
            if pending:
                pending.cancel()
        self._refuse_hints(Refusal.NOT_IN_PLAY)

    def _step(self, table: Table) -> None:
        bots = table.room.bot_seats
        advice = self._advisor.step(table.play, bots, table.play_time(self._live.now()))
        for seat, command in advice.commands:
            self._send(seat, command)
        if advice.search and not self._search:
            self._search = asyncio.create_task(self._search_for_advisor(advice.search))
        if self._alarm:
            self._alarm.cancel()
        if advice.wake_at is not None:
            self._alarm = self._live.alarm_at(table.play_zero + advice.wake_at, self.update)

    def _send(self, seat: int, command: Command) -> None:
        def answered(_: object) -> None:
            self._unanswered -= 1

        self._unanswered += 1
        self._live.enqueue(
            lambda draft, now: draft.submit_for_bot(self.game_number, seat, command, now), answered
        )

    def _answer_hint(self, connection: Connection, command_id: str) -> bool:
        table = self._live.table
        try:
            hint = self._advisor.hint(table.play, judge_hint(table, connection.key))
        except RefusalError as refusal:
            connection.send(Refused(command_id, refusal.reason, refusal.detail))
            return True
        if hint is not None:
            connection.send(Hinted(command_id, hint))
        return hint is not None

    async def _search_for_advisor(self, search: Search) -> None:
        self._advisor.learn(await self._run(self._services.bot_searches, search))
        self._search = None
        self.update()

    async def _analyse(self) -> None:
        """Runs early only if a worker is free. Once it is awaited, a busy queue shortens it."""

        def answered(outcome: Outcome) -> None:
            self._analysis = None  # If it was not stored, the game still wants it.
            self._may_analyse_early = isinstance(outcome, int)  # Another may follow.

        searches, play = self._services.analysis_searches, self._live.table.shown_play
        may_search = play and (play.awaits_analysis or not searches.is_busy)
        if not (play and may_search and (job := play.analysis(hurried=searches.is_busy))):
            self._analysis = None
            return
        event = await self._run(searches, job)
        self._live.enqueue(
            lambda draft, now: draft.note_analysis(self.game_number, event, now), answered
        )

    async def _run(self, searches: SearchRunner, search: Search) -> Any:
        """Searches are pure, so one that fails, as when memory runs out, is simply run again."""
        room = self._live.table.room
        for_people = len(room.bot_seats) < len(room.lineup)
        wait_ms = RETRY_MS
        while True:
            try:
                return await searches.run(search, for_people=for_people)
            except RefusalError as refusal:
                self._refuse_hints(Refusal(refusal.reason))
            except Exception:
                log.exception("A search has failed.")
                self._refuse_hints(Refusal.SERVER_FAULT)
            await sleep(self._services.clock, wait_ms)
            wait_ms *= 2

    def _refuse_hints(self, reason: Refusal) -> None:
        for connection, command_id in self._hint_requests:
            connection.send(Refused(command_id, reason))
        self._hint_requests.clear()
