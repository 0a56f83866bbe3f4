"""The screens at one table, and what each of them is told."""

from collections.abc import Iterable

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

    def keys(self) -> set[str]:
        return {screen.key for screen in self.screens}

    def admit(self, screen: Screen, table: Table, now: int) -> None:
        self.screens.add(screen)
        screen.member = _member_id(table, screen)
        screen.send(Identity(screen.member))
        play = play_view(table, now, viewpoint(table, screen.member))
        screen.send(State(table.seq, (), play, room_view(table)))

    def tell(self, table: Table, entries: Iterable[Entry], now: int, *, room_changed: bool) -> None:
        events = tuple([entry.event for entry in entries if isinstance(entry.event, PublicEvent)])
        room = room_view(table) if room_changed else UNSET
        secrets = table.play is not None and table.play.has_secrets
        states: dict[tuple[int, ...], bytes] = {}
        for screen in self.screens:
            if room_changed and (member := _member_id(table, screen)) != screen.member:
                screen.member = member
                screen.send(Identity(member))
            if (seats := viewpoint(table, screen.member) if secrets else ()) not in states:
                states[seats] = frame(State(table.seq, events, play_view(table, now, seats), room))
            self._post.add(screen, states[seats])

    def dismiss(self) -> None:
        for screen in self.screens:
            screen.cut_off()
        self.screens.clear()


def _member_id(table: Table, screen: Screen) -> int | None:
    member = table.room.member_with_key(screen.key)
    return member.id if member else None
