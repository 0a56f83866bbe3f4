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
    """Shared by a browser's sockets, so that each of its tabs shows the number that is compared."""

    number: int
    member: int
    key: str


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
        else:
            seat_holder(table, member, connection.key)
            known = {(request.key, request.member): request for request in self._open.values()}
            request = known.get((connection.key, member))
            self._open[connection] = request or self._new_request(connection, member, now)
        self._refused.discard(connection)

    def answer(self, key: str, command: AnswerSeatRequest, draft: Draft, now: int) -> None:
        """An agreed request stays open until the table has stored it. Raises RefusalError."""
        request = next((r for r in self._open.values() if r.number == command.number), None)
        if request is None:
            raise RefusalError(Refusal.NO_SUCH_REQUEST)
        if command.agree:
            draft.hand_over(key, command.id, request.member, request.key, now)
        else:
            judge_consent(draft.table, key, request.member, request.key)
            self._refused |= self._close(request)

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
            yours = views[self._open[connection]] if connection in self._open else None
            news = SeatRequests(yours, connection in self._refused, to_answer)
            if news != self._told.pop(connection, _NO_NEWS):
                connection.send(news)
            if news != _NO_NEWS:
                self._told[connection] = news

    def _new_request(self, asker: Connection, member: int, now: int) -> _Request:
        others = {request for each, request in self._open.items() if each is not asker}
        if len(others) >= limits.MAX_SEAT_REQUESTS or not self._pace.take(now):
            raise RefusalError(Refusal.TOO_FAST)
        taken = {request.number for request in self._open.values()}
        number = self._rng.choice([number for number in _NUMBERS if number not in taken])
        return _Request(number, member, asker.key)

    def _close(self, request: _Request) -> set[Connection]:
        """Returns the sockets that had asked."""
        askers = {connection for connection, asked in self._open.items() if asked == request}
        for connection in askers:
            del self._open[connection]
        return askers

    def _review(self, table: Table) -> dict[_Request, SeatRequestView]:
        """Closes the requests that were granted, or no longer can be."""
        views = {}
        for request in list(self._open.values()):
            try:
                holder = seat_holder(table, request.member, request.key)
            except RefusalError:
                self._close(request)
            else:
                may_answer = deciders(table.room, holder, request.key)
                views[request] = SeatRequestView(request.number, request.member, may_answer)
        return views
