"""Runs one table's bots, hints and analysis, with every search in a worker."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, Protocol, cast

from ringtable.server.clock import Alarm
from ringtable.server.requests import Change, Reply
from ringtable.server.screen import Screen
from ringtable.server.services import Services
from ringtable.server.workers import Workers
from ringtable.tables.advisor import Advisor, Search
from ringtable.tables.base import Command, Refusal, RefusalError
from ringtable.tables.games import GameHint
from ringtable.tables.judge import judge_hint
from ringtable.tables.protocol import Hinted, Refused
from ringtable.tables.table import Table

RETRY_MS = 1_000

log = logging.getLogger(__name__)


class _Host(Protocol):
    table: Table

    def now(self) -> int: ...

    def alarm_at(self, at: int, callback: Callable[[], None]) -> Alarm: ...

    def request(self, change: Change, reply: Reply) -> None: ...


class Assistant:
    """Serves one game: the table makes a new one for the next."""

    def __init__(self, host: _Host, services: Services) -> None:
        room = host.table.room
        self.game_number = room.games_started
        self._host = host
        self._services = services
        self._advisor: Advisor[Any] = room.driver.advisor(room.options, services.rng)
        self._hint_wishes: list[tuple[Screen, str]] = []
        self._unanswered = 0
        self._search: asyncio.Task[None] | None = None
        self._analysis: asyncio.Task[None] | None = None
        self._may_look_ahead = True
        self._alarm: Alarm | None = None

    def ask_hint(self, screen: Screen, command_id: str) -> None:
        self._hint_wishes.append((screen, command_id))
        self.review()

    def review(self) -> None:
        """Do whatever the table's present state calls for."""
        table = self._host.table
        if self._hint_wishes:
            self._hint_wishes = [wish for wish in self._hint_wishes if not self._answer_hint(*wish)]
        play = table.shown_play
        if play and not self._analysis and (self._may_look_ahead or play.awaits_analysis):
            self._may_look_ahead = False
            self._analysis = asyncio.create_task(self._analyse())
        needed = table.room.bot_seats or self._hint_wishes
        if needed and table.running_play and not table.room.paused and not self._unanswered:
            self._step(table)

    def close(self) -> None:
        for pending in (self._search, self._analysis, self._alarm):
            if pending:
                pending.cancel()
        self._refuse_hints(Refusal.NOT_IN_PLAY)

    def _step(self, table: Table) -> None:
        bots = table.room.bot_seats
        advice = self._advisor.step(table.play, bots, table.play_time(self._host.now()))
        for seat, command in advice.commands:
            self._send(seat, command)
        if advice.search and not self._search:
            self._search = asyncio.create_task(self._think(advice.search))
        if self._alarm:
            self._alarm.cancel()
        if advice.wake_at is not None:
            self._alarm = self._host.alarm_at(table.play_zero + advice.wake_at, self.review)

    def _send(self, seat: int, command: Command) -> None:
        def answered(_: object) -> None:
            self._unanswered -= 1

        self._unanswered += 1
        self._host.request(
            lambda draft, now: draft.submit_for_bot(self.game_number, seat, command, now), answered
        )

    def _answer_hint(self, screen: Screen, command_id: str) -> bool:
        table = self._host.table
        try:
            hint = self._advisor.hint(table.play, judge_hint(table, screen.key))
        except RefusalError as refusal:
            screen.send(Refused(command_id, refusal.reason, refusal.detail))
            return True
        if hint is not None:
            screen.send(Hinted(command_id, cast(GameHint, hint)))
        return hint is not None

    async def _think(self, search: Search) -> None:
        self._advisor.learn(await self._run(self._services.quick_workers, search))
        self._search = None
        self.review()

    async def _analyse(self) -> None:
        """At the start if a worker is free. Otherwise once it is needed, and briefly if need be."""

        def answered(_: object) -> None:
            self._analysis = None  # If it was not stored, the game still wants it.

        workers, play = self._services.slow_workers, self._host.table.shown_play
        may_search = play and (play.awaits_analysis or not workers.are_busy)
        if not (play and may_search and (job := play.analysis(hurried=workers.are_busy))):
            self._analysis = None
            return
        event = await self._run(workers, job)
        self._host.request(
            lambda draft, now: draft.note_analysis(self.game_number, event, now), answered
        )

    async def _run(self, workers: Workers, search: Search) -> Any:
        """Searches are pure, so one that fails, as when memory runs out, is simply run again."""
        room = self._host.table.room
        for_people = len(room.bot_seats) < len(room.lineup)
        wait_ms = RETRY_MS
        while True:
            try:
                return await workers.run(search, for_people=for_people)
            except RefusalError as refusal:
                self._refuse_hints(Refusal(refusal.reason))
            except Exception:
                log.exception("A search has failed.")
                self._refuse_hints(Refusal.SERVER_FAULT)
            retry = asyncio.Event()
            self._host.alarm_at(self._host.now() + wait_ms, retry.set)
            wait_ms *= 2
            await retry.wait()

    def _refuse_hints(self, reason: Refusal) -> None:
        for screen, command_id in self._hint_wishes:
            screen.send(Refused(command_id, reason))
        self._hint_wishes.clear()
