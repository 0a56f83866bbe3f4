"""The sand timer and its time-rings. Times are milliseconds on any clock that the caller keeps."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from ringtable.core.errors import MalformedError

SAND_MS = 30_000
MAX_TIME_RINGS = 20
MAX_SAND_SECONDS = 120
LOST_PER_TURN_MS = 2_000
"""A turn with a second of sand left costs that second twice."""
SETTLING_MS = 1_000
"""Further turns are refused for this long, so that two at once use only one time-ring."""


class TurnReason(StrEnum):
    RUN_OUT = "run-out"
    JUST_TURNED = "just-turned"
    NO_TIME_RING = "no-time-ring"


class IllegalTurnError(ValueError):
    def __init__(self, reason: TurnReason) -> None:
        super().__init__(reason)
        self.reason = reason


def default_time_rings(players: int, *, bling: bool) -> int:
    return players - bling


@dataclass(frozen=True, slots=True)
class Hourglass:
    capacity: int
    spare_rings: int
    turned_at: int
    runs_out_at: int

    @classmethod
    def start(cls, time_rings: int, now: int, capacity: int = SAND_MS) -> Self:
        """The opening turn, which uses the first time-ring."""
        if not 1 <= time_rings <= MAX_TIME_RINGS:
            raise MalformedError(f"time-rings must be 1 to {MAX_TIME_RINGS}, not {time_rings}")
        return cls(capacity, time_rings - 1, now, now + capacity)

    def sand_left(self, now: int) -> int:
        return max(0, self.runs_out_at - now)

    def time_left(self, now: int) -> int:
        """With a full run for each spare time-ring."""
        return self.sand_left(now) + self.spare_rings * self.capacity

    def has_run_out(self, now: int) -> bool:
        return now >= self.runs_out_at

    def why_not_turn(self, now: int) -> TurnReason | None:
        if self.has_run_out(now):
            return TurnReason.RUN_OUT
        if now - self.turned_at < SETTLING_MS:
            return TurnReason.JUST_TURNED
        if not self.spare_rings:
            return TurnReason.NO_TIME_RING
        return None

    def turn(self, now: int) -> Self:
        """What has run through becomes what is left, so an early turn throws time away."""
        if reason := self.why_not_turn(now):
            raise IllegalTurnError(reason)
        return replace(
            self,
            spare_rings=self.spare_rings - 1,
            turned_at=now,
            runs_out_at=now + self.capacity - self.sand_left(now),
        )
