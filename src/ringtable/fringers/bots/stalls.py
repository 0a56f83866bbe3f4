"""Detecting that play with people has stalled: nobody moves, or a position repeats."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from ringtable.fringers.moves import Move
from ringtable.fringers.rings import Hand
from ringtable.fringers.round import Round

STALL_STEP_MS = 4_000


@dataclass(slots=True)
class StallDetector:
    """Begins when no bot has a move, and ends when a person makes one."""

    since: int
    planned_total: int
    """How many moves the whole round would have taken."""
    tried: tuple[int, int] | None = None

    def urgency(self, now: int) -> int:
        """0: wait. 1: take detours that cost nothing. 2: spend up to a lap on them."""
        return min((now - self.since) // STALL_STEP_MS, 2)

    def next_step_at(self, now: int) -> int | None:
        urgency = self.urgency(now)
        return self.since + (urgency + 1) * STALL_STEP_MS if urgency < 2 else None

    def try_detour(self, now: int, played: int, lap: int) -> int | None:
        """The most moves that a detour may take; None if it is too soon, or has been tried."""
        urgency = self.urgency(now)
        if not urgency or self.tried == (urgency, played):
            return None
        self.tried = urgency, played
        return self.planned_total - played + (urgency - 1) * lap


class RepeatDetector:
    """Remembers the moves tried from each position, in case the position recurs."""

    def __init__(self) -> None:
        self._tried: dict[tuple[Hand, ...], tuple[Move, ...]] = {}
        self._hands: tuple[Hand, ...] = ()
        self._played = 0
        self._noticed = False

    def follow(self, position: Round, moves: Sequence[Move]) -> None:
        if self._hands and len(moves) > self._played:
            self._tried[self._hands] = (*self._tried.get(self._hands, ()), moves[self._played])
            self._noticed = False
        self._hands, self._played = position.hands, len(moves)

    def repeated(self, ready: Iterable[Move], bots: Container[int]) -> tuple[Move, ...]:
        """The moves tried from here, if a bot is about to repeat one. Reported once a visit."""
        tried = self._tried.get(self._hands, ())
        if self._noticed or not any(move in tried and move.giver in bots for move in ready):
            return ()
        self._noticed = True
        return tried
