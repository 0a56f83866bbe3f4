"""The screens at one table, and what each of them is told."""

from collections.abc import Iterable, Set

from msgspec import UNSET

from ringtable.server.screen import Post, Screen, frame
from ringtable.tables.base import PublicEvent
from ringtable.tables.events import Entry
from ringtable.tables.protocol import Identity, State
from ringtable.tables.table import Table
from ringtable.tables.views import play_view, room_view, viewpoint


class Audience:
    def __init__(self, post: Post) -> None:
        self.screens: set[Screen] = set()
        self._post = post

    def presence(self, must_look: Set[str | None]) -> tuple[set[str], dict[str, int]]:
        """The keys that are here, and when each of the others that has a socket last was."""
        present: set[str] = set()
        last_here: dict[str, int] = {}
        for screen in self.screens:
            if screen.looked_away_at is not None and screen.key in must_look:
                gone_at = screen.looked_away_at
            elif screen.is_silent:
                gone_at = screen.heard_at
            else:
                present.add(screen.key)
                continue
            last_here[screen.key] = max(gone_at, last_here.get(screen.key, gone_at))
        return present, last_here

    def release(self, screen: Screen, now: int) -> None:
        self.screens.discard(screen)
        if screen.is_silent:
            return
        # Its person was here until now, whatever a forgotten tab of theirs says.
        for other in self.screens:
            if other.key == screen.key:
                other.heard_at = now
                if other.looked_away_at is not None and screen.looked_away_at is None:
                    other.looked_away_at = now

    def admit(self, screen: Screen, table: Table, now: int) -> None:
        self.screens.add(screen)
        screen.heard_at = now
        _identify(screen, table)
        play = play_view(table, now, viewpoint(table, screen.member))
        screen.send(State(table.seq, (), play, room_view(table)))

    def tell(self, table: Table, entries: Iterable[Entry], now: int, *, room_changed: bool) -> None:
        events = tuple([entry.event for entry in entries if isinstance(entry.event, PublicEvent)])
        room = room_view(table) if room_changed else UNSET
        secrets = table.play is not None and table.play.has_secrets
        states: dict[tuple[int, ...], bytes] = {}
        for screen in self.screens:
            if room_changed and _member_id(table, screen) != screen.member:
                _identify(screen, table)
            if (seats := viewpoint(table, screen.member) if secrets else ()) not in states:
                states[seats] = frame(State(table.seq, events, play_view(table, now, seats), room))
            self._post.add(screen, states[seats])

    def dismiss(self) -> None:
        for screen in self.screens:
            screen.cut_off()
        self.screens.clear()


def _identify(screen: Screen, table: Table) -> None:
    screen.member = _member_id(table, screen)
    screen.send(Identity(screen.member, screen.key in table.room.former_keys))


def _member_id(table: Table, screen: Screen) -> int | None:
    member = table.room.member_with_key(screen.key)
    return member.id if member else None
