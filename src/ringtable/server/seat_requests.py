"""The requests for seats that are open at one table, and who is told of them."""

from random import Random
from typing import NamedTuple

from ringtable import limits
from ringtable.server.meters import Allowance
from ringtable.server.screen import Screen
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.commands import AnswerSeatRequest
from ringtable.tables.consent import deciders, seat_holder
from ringtable.tables.draft import Draft
from ringtable.tables.judge import judge_consent
from ringtable.tables.protocol import SeatRequests, SeatRequestView
from ringtable.tables.table import Table

_NUMBERS = range(100, 1000)
_NO_NEWS = SeatRequests(None, False, ())


class _Request(NamedTuple):
    number: int
    member: int


class OpenSeatRequests:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._open: dict[Screen, _Request] = {}
        self._refused: set[Screen] = set()
        self._told: dict[Screen, SeatRequests] = {}
        self._pace = Allowance(limits.SEAT_REQUESTS)

    @property
    def members(self) -> set[int]:
        """Those whose seats are asked for."""
        return {request.member for request in self._open.values()}

    def ask(self, screen: Screen, member: int | None, table: Table, now: int) -> None:
        """Raises RefusalError."""
        if member is None:
            self._open.pop(screen, None)
        elif screen not in self._open or self._open[screen].member != member:
            seat_holder(table, member, screen.key)
            is_full = len(self._open.keys() - {screen}) >= limits.MAX_SEAT_REQUESTS
            if is_full or not self._pace.take(now):
                raise RefusalError(Refusal.TOO_FAST)
            taken = {request.number for request in self._open.values()}
            number = self._rng.choice([number for number in _NUMBERS if number not in taken])
            self._open[screen] = _Request(number, member)
        self._refused.discard(screen)

    def answer(self, key: str, command: AnswerSeatRequest, draft: Draft, now: int) -> None:
        """An agreed request stays open until the table has stored it. Raises RefusalError."""
        asker = next((s for s, asked in self._open.items() if asked.number == command.number), None)
        if asker is None:
            raise RefusalError(Refusal.NO_SUCH_REQUEST)
        member = self._open[asker].member
        if command.agree:
            draft.hand_over(key, command.id, member, asker.key, now)
        else:
            judge_consent(draft.table, key, member, asker.key)
            del self._open[asker]
            self._refused.add(asker)

    def forget(self, screen: Screen) -> None:
        self._open.pop(screen, None)
        self._refused.discard(screen)
        self._told.pop(screen, None)

    def tell(self, table: Table, screens: set[Screen]) -> None:
        """Only those for whom something has changed."""
        if not (self._open or self._told or self._refused):
            return
        views = self._review(table)
        for screen in screens:
            to_answer = tuple(view for view in views.values() if screen.member in view.deciders)
            news = SeatRequests(views.get(screen), screen in self._refused, to_answer)
            if news != self._told.pop(screen, _NO_NEWS):
                screen.send(news)
            if news != _NO_NEWS:
                self._told[screen] = news

    def _review(self, table: Table) -> dict[Screen, SeatRequestView]:
        """Closes the requests that were granted, or no longer can be."""
        views = {}
        for screen, (number, member) in list(self._open.items()):
            try:
                holder = seat_holder(table, member, screen.key)
            except RefusalError:
                del self._open[screen]
            else:
                may_answer = deciders(table.room, holder, screen.key)
                views[screen] = SeatRequestView(number, member, may_answer)
        return views
