"""The only source of time for live tables and leases, so that tests can hand them another."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol, TypeAlias

_TICK_MS = 200
SHORTEST_STANDSTILL_MS = 700
"""A shorter delay is taken for an ordinary one, and no game gets time back for it."""

StandstillListener: TypeAlias = Callable[[int, int], None]
"""Takes the last moment at which the process ran, and for how many milliseconds it then did not."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since any fixed moment."""

    def call_at(self, when: int, callback: Callable[[], None]) -> Alarm: ...

    def on_standstill(self, listener: StandstillListener) -> None:
        """It hears of a frozen process or a suspended computer before `now` shows the jump."""


async def sleep(clock: Clock, ms: int) -> None:
    woken = asyncio.Event()
    alarm = clock.call_at(clock.now() + ms, woken.set)
    try:
        await woken.wait()
    finally:
        alarm.cancel()


class SystemClock:
    def __init__(self) -> None:
        self._listener: StandstillListener | None = None
        self._ran_at = self._ran_at_wall = 0

    def now(self) -> int:
        now = time.monotonic_ns() // 1_000_000
        if now - self._ran_at >= SHORTEST_STANDSTILL_MS:
            self._note_running()
        return now

    def on_standstill(self, listener: StandstillListener) -> None:
        self._tick()
        self._listener = listener

    def call_at(self, when: int, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0, when - self.now()) / 1000, callback)

    def _tick(self) -> None:
        self._note_running()
        asyncio.get_running_loop().call_later(_TICK_MS / 1000, self._tick)

    def _note_running(self) -> None:
        """On Linux and macOS, only the wall clock goes on while the computer is suspended."""
        now, wall = time.monotonic_ns() // 1_000_000, time.time_ns() // 1_000_000
        since, length = self._ran_at, max(now - self._ran_at, wall - self._ran_at_wall)
        self._ran_at, self._ran_at_wall = now, wall
        if self._listener and length >= SHORTEST_STANDSTILL_MS:
            self._listener(since, length)
