"""Before a round is lost, a check that its players could hear the sand run out."""

import asyncio
from collections.abc import Callable, Iterable

from ringtable.server.screen import Screen
from ringtable.tables.table import Table

ANSWER_SECONDS = 1.0
"""On the real clock, because it is the network that is waited for."""
_LEAST_SAND_MS = 1_000
"""Given back for a player whose socket came or went at the very deadline."""


class RollCall:
    """Pings the players. It ends once enough of them have answered, or one is too late."""

    def __init__(
        self, table: Table, screens: Iterable[Screen], deadline: int, on_end: Callable[[], None]
    ) -> None:
        room, loop = table.room, asyncio.get_running_loop()
        self._table = table
        self._on_end = on_end
        self._timer = loop.call_later(ANSWER_SECONDS, self.give_up)
        self._has_given_up = False
        self._unheard = set(range(1, len(room.lineup) + 1)) - room.bot_seats.keys()
        self._heard_at: dict[int, int] = {}
        self._deadline = deadline
        self._asked: dict[Screen, tuple[int, ...]] = {}
        for screen in screens:
            seats = room.seats_played_by(screen.member) if screen.member else ()
            if not seats or screen.is_silent or screen.looked_away_at is not None:
                continue
            for seat in seats:
                self._heard_at[seat] = max(screen.heard_at, self._heard_at.get(seat, 0))
            if not screen.pinged_at or loop.time() - screen.pinged_at < ANSWER_SECONDS:
                self._asked[screen] = seats
                screen.ping()

    @property
    def has_ended(self) -> bool:
        return self._has_given_up or self.silent_since is None

    @property
    def silent_since(self) -> int | None:
        """When a needed player who has not answered was last heard."""
        missed = self._table.missed_seats(self._unheard)
        just_before = self._deadline - _LEAST_SAND_MS
        times = (self._heard_at.get(seat, just_before) for seat in missed)
        return min((at if at < self._deadline else just_before for at in times), default=None)

    @property
    def unanswered(self) -> Iterable[Screen]:
        return self._asked.keys()

    def hear(self, screen: Screen) -> None:
        if (seats := self._asked.pop(screen, None)) and not self.has_ended:
            self._unheard.difference_update(seats)
            if self.has_ended:
                self._on_end()

    def give_up(self) -> None:
        self._has_given_up = True
        self._on_end()

    def cancel(self) -> None:
        self._timer.cancel()
