"""The environment's hourglass, which advances by a fixed time each step."""

from enum import StrEnum

from ringtable.fringers.hourglass import MAX_TIME_RINGS, Hourglass


class Minding(StrEnum):
    AUTOMATIC = "automatic"
    MANUAL = "manual"
    OFF = "off"


class Clock:
    def __init__(self, minding: Minding, step_ms: int, sand_ms: int, time_rings: int) -> None:
        self._minding = minding
        self._step_ms = step_ms
        self._now = 0
        self._hourglass = Hourglass.start(time_rings, 0, sand_ms)

    def __str__(self) -> str:
        if self._minding is Minding.OFF:
            return "no hourglass"
        sand = self._hourglass.sand_left(self._now) / 1000
        return f"sand {sand:g} s, spare time-rings {self._hourglass.spare_rings}"

    @property
    def has_run_out(self) -> bool:
        return self._hourglass.has_run_out(self._now)

    @property
    def offers_turn(self) -> bool:
        return self._minding is Minding.MANUAL and not self._hourglass.why_not_turn(self._now)

    @property
    def features(self) -> tuple[float, float]:
        glass = self._hourglass
        return glass.sand_left(self._now) / glass.capacity, glass.spare_rings / MAX_TIME_RINGS

    def tick(self, *, turned: bool) -> None:
        """Let one step pass, after a turn by an agent or at the last moment by itself."""
        if self._minding is Minding.OFF:
            return
        later = self._now + self._step_ms
        due = self._minding is Minding.AUTOMATIC and self._hourglass.has_run_out(later)
        if (turned or due) and not self._hourglass.why_not_turn(self._now):
            self._hourglass = self._hourglass.turn(self._now)
        self._now = later
