"""When each bot moves, and when the hourglass is turned."""

from random import Random

from ringtable.fringers.bots.skills import Skill, random_pause_ms
from ringtable.fringers.hourglass import SETTLING_MS, Hourglass

TURN_MARGIN_MS = 1_200
"""The sand left at a turn. It costs twice this in time, but allows for a busy server."""
_REACTION = 0.4


class MoveScheduler:
    """A bot moves one pause after its last pass, and needs time to react if it was idle."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._passed_at: dict[int, int] = {}
        self._due_at: dict[int, int] = {}

    def due_at(self, seat: int, skill: Skill, now: int) -> int:
        """When the seat makes its next move."""
        if seat not in self._due_at:
            pause = random_pause_ms(skill.pace_ms, self._rng)
            rested = self._passed_at.get(seat, now) + pause
            self._due_at[seat] = max(rested, now + round(pause * _REACTION))
        return self._due_at[seat]

    def passed(self, seat: int, now: int) -> None:
        self._passed_at[seat] = now
        self._due_at.pop(seat, None)

    def idle(self, seat: int, now: int) -> None:
        """The seat has no move, so forget a due time that has passed."""
        if self._due_at.get(seat, now) < now:
            del self._due_at[seat]


def turn_due_at(hourglass: Hourglass, now: int) -> int | None:
    due = max(hourglass.runs_out_at - TURN_MARGIN_MS, hourglass.turned_at + SETTLING_MS, now)
    return None if hourglass.why_not_turn(due) else due
