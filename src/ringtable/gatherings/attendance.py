"""Who is at their screen, and who has been doing something. None of this is stored."""

from collections.abc import Set

from ringtable.gatherings.gathering import LEADER, Gathering
from ringtable.tables.table import HOST_GRACE_MS

GONE_MS = 10 * 60_000
"""Whoever is away for so long has gone home, and not merely let a phone lock."""
UNATTENDED_MS = 30 * 60_000


class Attendance:
    def __init__(self, loaded_at: int) -> None:
        self.devices: dict[int, str] = {}
        """The one that each person who is here looks at."""
        self._loaded_at = loaded_at
        self._led_at: int | None = None
        self._came_or_went_at: dict[int, int] = {}
        self._active_at: dict[int, int] = {}

    def update(self, gathering: Gathering, looking: Set[str], now: int) -> None:
        devices = {
            person.id: device
            for person in gathering.people.values()
            for device in person.devices
            if device in looking
        }
        for member in devices.keys() ^ self.devices.keys():
            self._came_or_went_at[member] = self._active_at[member] = now
        self.devices = devices

    def is_here(self, member: int) -> bool:
        return member in self.devices

    def note_active(self, member: int, now: int) -> None:
        self._active_at[member] = now

    def idle_ms(self, member: int, now: int) -> int:
        return now - self._active_at.get(member, self._loaded_at)

    def away_ms(self, member: int, now: int) -> int:
        went_at = self._came_or_went_at.get(member, self._loaded_at)
        return 0 if self.is_here(member) else now - went_at

    def note_led(self, now: int) -> None:
        self._led_at = now

    def is_unattended(self, now: int) -> bool:
        """Whether the lesson seems to be over. A teacher who looks at her board may be at home."""
        return self._led_at is None or now - self._led_at >= UNATTENDED_MS

    def host(self, gathering: Gathering, now: int) -> int:
        """While a party's leader is away, the earliest guest who is here. A class waits."""
        if gathering.kind == "class" or self.away_ms(LEADER, now) < HOST_GRACE_MS:
            return LEADER
        return min(self.devices.keys() & gathering.people.keys(), default=LEADER)
