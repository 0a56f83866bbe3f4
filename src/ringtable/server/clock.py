"""The server's only source of time, so that tests can hand it another."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since any fixed moment."""

    def call_at(self, when: int, callback: Callable[[], None]) -> Alarm: ...


class SystemClock:
    def now(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0, when - self.now()) / 1000, callback)
