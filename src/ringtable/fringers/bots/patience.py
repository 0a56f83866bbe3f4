"""How long bots wait for people, who do not know the plan, before they look for other work."""

from dataclasses import dataclass

PATIENCE_MS = 4_000


@dataclass(slots=True)
class Standstill:
    """Begins when no bot has a move, and ends when a person makes one."""

    since: int
    planned_total: int
    """How many moves the whole round would have taken."""
    tried: tuple[int, int] | None = None

    def stage(self, now: int) -> int:
        """0: wait. 1: take detours that cost nothing. 2: spend up to a lap on them."""
        return min((now - self.since) // PATIENCE_MS, 2)

    def next_stage_at(self, now: int) -> int | None:
        stage = self.stage(now)
        return self.since + (stage + 1) * PATIENCE_MS if stage < 2 else None

    def try_detour(self, now: int, played: int, lap: int) -> int | None:
        """The most moves that a detour may take; None if it is too soon, or has been tried."""
        stage = self.stage(now)
        if not stage or self.tried == (stage, played):
            return None
        self.tried = stage, played
        return self.planned_total - played + (stage - 1) * lap
