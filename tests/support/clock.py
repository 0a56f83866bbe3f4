"""A clock that moves only when a test moves it."""

import asyncio
from dataclasses import dataclass, field
from itertools import count

from ringtable.server.workers.queue import SearchQueue


@dataclass(eq=False)
class _Alarm:
    when: int
    callback: object
    clock: "ManualClock"
    number: int = field(default_factory=count().__next__)

    def cancel(self):
        self.clock.alarms.discard(self)


class ManualClock:
    def __init__(self):
        self.time = 1_000_000
        self.alarms = set()
        self.searches = 0
        self._note_standstill = None

    def now(self):
        return self.time

    def call_at(self, when, callback):
        alarm = _Alarm(when, callback, self)
        self.alarms.add(alarm)
        if when <= self.time:
            asyncio.get_running_loop().call_soon(self.advance, 0)
        return alarm

    def on_standstill(self, listener):
        self._note_standstill = listener

    def stand_still(self, ms):
        """As for a process that is frozen."""
        self._note_standstill(self.time, ms)
        self.advance(ms)

    def tick(self):
        """A short step, in which searches take no time however slow the machine is."""
        if not self.searches:
            self.advance(200)

    def watch_searches(self, monkeypatch):
        run = SearchQueue.run

        async def counted(*arguments, **options):
            self.searches += 1
            try:
                return await run(*arguments, **options)
            finally:
                self.searches -= 1

        monkeypatch.setattr(SearchQueue, "run", counted)

    def advance(self, ms):
        self.time += ms
        for alarm in sorted(self.alarms, key=lambda alarm: (alarm.when, alarm.number)):
            if alarm.when <= self.time and alarm in self.alarms:
                alarm.cancel()
                alarm.callback()
