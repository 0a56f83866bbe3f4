"""The requests for seats that are open at one table, and who is told of them."""

from random import Random
from typing import NamedTuple

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.core.token_bucket import TokenBucket
from ringtable.live.connection import Connection
from ringtable.tables.commands import AnswerSeatRequest
from ringtable.tables.draft import Draft
from ringtable.tables.judge import judge_consent
from ringtable.tables.protocol import SeatRequests, SeatRequestView
from ringtable.tables.seat_consent import deciders, seat_holder
from ringtable.tables.table import Table

_NUMBERS = range(100, 1000)
_NO_NEWS = SeatRequests(None, False, ())


class _Request(NamedTuple):
    number: int
    member: int


class OpenSeatRequests:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._open: dict[Connection, _Request] = {}
        self._refused: set[Connection] = set()
        self._told: dict[Connection, SeatRequests] = {}
        self._pace = TokenBucket(limits.SEAT_REQUESTS)

    @property
    def members(self) -> set[int]:
        """Those whose seats are asked for."""
        return {request.member for request in self._open.values()}

    def ask(self, connection: Connection, member: int | None, table: Table, now: int) -> None:
        """Raises RefusalError."""
        if member is None:
            self._open.pop(connection, None)
        elif connection not in self._open or self._open[connection].member != member:
            seat_holder(table, member, connection.key)
            is_full = len(self._open.keys() - {connection}) >= limits.MAX_SEAT_REQUESTS
            if is_full or not self._pace.take(now):
                raise RefusalError(Refusal.TOO_FAST)
            taken = {request.number for request in self._open.values()}
            number = self._rng.choice([number for number in _NUMBERS if number not in taken])
            self._open[connection] = _Request(number, member)
        self._refused.discard(connection)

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

    def forget(self, connection: Connection) -> None:
        self._open.pop(connection, None)
        self._refused.discard(connection)
        self._told.pop(connection, None)

    def tell(self, table: Table, connections: set[Connection]) -> None:
        """Only those for whom something has changed."""
        if not (self._open or self._told or self._refused):
            return
        views = self._review(table)
        for connection in connections:
            to_answer = tuple(view for view in views.values() if connection.member in view.deciders)
            news = SeatRequests(views.get(connection), connection in self._refused, to_answer)
            if news != self._told.pop(connection, _NO_NEWS):
                connection.send(news)
            if news != _NO_NEWS:
                self._told[connection] = news

    def _review(self, table: Table) -> dict[Connection, SeatRequestView]:
        """Closes the requests that were granted, or no longer can be."""
        views = {}
        for connection, (number, member) in list(self._open.items()):
            try:
                holder = seat_holder(table, member, connection.key)
            except RefusalError:
                del self._open[connection]
            else:
                may_answer = deciders(table.room, holder, connection.key)
                views[connection] = SeatRequestView(number, member, may_answer)
        return views
