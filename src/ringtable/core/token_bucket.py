"""How often something may happen."""

from ringtable.core.limits import Rate


class TokenBucket:
    """Kept as the moment at which it is full again."""

    __slots__ = ("_every_ms", "_full_at", "_slack_ms")

    def __init__(self, rate: Rate) -> None:
        self._every_ms = rate.every_ms
        self._slack_ms = (rate.burst - 1) * rate.every_ms
        self._full_at = 0

    def is_spent(self, now: int) -> bool:
        return self._full_at - now > self._slack_ms

    def take(self, now: int) -> bool:
        if self.is_spent(now):
            return False
        self._full_at = max(self._full_at, now) + self._every_ms
        return True
