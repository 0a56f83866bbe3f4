"""Before a game is lost on time, a check that its players were connected at the deadline."""

from collections.abc import Callable, Iterable

from ringtable.core.clock import Clock
from ringtable.live.connection import Connection
from ringtable.tables.table import Table

ANSWER_MS = 1_000
_LEAST_GIVEN_BACK_MS = 1_000
"""For a player whose socket came or went at the very deadline."""


class DeadlineCheck:
    """Pings the players. It ends once enough of them have answered, or one is too late."""

    def __init__(
        self,
        table: Table,
        connections: Iterable[Connection],
        deadline: int,
        clock: Clock,
        on_end: Callable[[], None],
    ) -> None:
        room, now = table.room, clock.now()
        self._table = table
        self._on_end = on_end
        self._timer = clock.call_at(now + ANSWER_MS, self.give_up)
        self._has_given_up = False
        self._unheard = set(range(1, len(room.lineup) + 1)) - room.bot_seats.keys()
        self._heard_at: dict[int, int] = {}
        self._deadline = deadline
        self._asked: dict[Connection, tuple[int, ...]] = {}
        for connection in connections:
            seats = room.seats_played_by(connection.member) if connection.member else ()
            if not seats or connection.is_silent or connection.looked_away_at is not None:
                continue
            for seat in seats:
                self._heard_at[seat] = max(connection.heard_at, self._heard_at.get(seat, 0))
            if not connection.pinged_at or now - connection.pinged_at < ANSWER_MS:
                self._asked[connection] = seats
                connection.ping()

    @property
    def has_ended(self) -> bool:
        return self._has_given_up or self.silent_since is None

    @property
    def silent_since(self) -> int | None:
        """When a needed player who has not answered was last heard."""
        missed = self._table.missed_seats(self._unheard)
        just_before = self._deadline - _LEAST_GIVEN_BACK_MS
        times = (self._heard_at.get(seat, just_before) for seat in missed)
        return min((at if at < self._deadline else just_before for at in times), default=None)

    @property
    def unanswered(self) -> Iterable[Connection]:
        return self._asked.keys()

    def hear(self, connection: Connection) -> None:
        if (seats := self._asked.pop(connection, None)) and not self.has_ended:
            self._unheard.difference_update(seats)
            if self.has_ended:
                self._on_end()

    def give_up(self) -> None:
        self._has_given_up = True
        self._on_end()

    def cancel(self) -> None:
        self._timer.cancel()
