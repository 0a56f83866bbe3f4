"""The connections at one table: who is present, and what each is told."""

from collections.abc import Iterable, Mapping, Set

from msgspec import UNSET

from ringtable.live.connection import Connection
from ringtable.tables.events import Entry
from ringtable.tables.messages import PublicEvent
from ringtable.tables.protocol import Identity, State, encode
from ringtable.tables.table import Table
from ringtable.tables.views import play_view, room_view, viewpoint


class TableClients:
    def __init__(self) -> None:
        self.connections: set[Connection] = set()

    def presence(self, must_look: Set[str | None]) -> tuple[set[str], dict[str, int]]:
        """The keys that are here, and when each of the others that has a socket last was."""
        present: set[str] = set()
        last_here: dict[str, int] = {}
        for connection in self.connections:
            if connection.looked_away_at is not None and connection.key in must_look:
                gone_at = connection.looked_away_at
            elif connection.is_silent:
                gone_at = connection.heard_at
            else:
                present.add(connection.key)
                continue
            last_here[connection.key] = max(gone_at, last_here.get(connection.key, gone_at))
        return present, last_here

    def remove(self, connection: Connection, now: int) -> None:
        self.connections.discard(connection)
        if connection.is_silent:
            return
        # The person was here until now, so their idle tabs must not date their absence earlier.
        for other in self.connections:
            if other.key == connection.key:
                other.heard_at = now
                if other.looked_away_at is not None and connection.looked_away_at is None:
                    other.looked_away_at = now

    def add(self, connection: Connection, table: Table, now: int) -> None:
        self.connections.add(connection)
        connection.heard_at = now
        _identify(connection, table)
        play = play_view(table, now, viewpoint(table, connection.member))
        connection.send(State(table.seq, (), play, room_view(table)))

    def tell(self, table: Table, entries: Iterable[Entry], now: int, *, room_changed: bool) -> None:
        events = tuple([entry.event for entry in entries if isinstance(entry.event, PublicEvent)])
        room = room_view(table) if room_changed else UNSET
        if room_changed:
            for connection in self.connections:
                if _member_id(table, connection) != connection.member:
                    _identify(connection, table)
        for seats, viewers in self._by_viewpoint(table).items():
            state = encode(State(table.seq, events, play_view(table, now, seats), room))
            for connection in viewers:
                connection.send_json(state)

    def disconnect_all(self) -> None:
        for connection in self.connections:
            connection.disconnect()
        self.connections.clear()

    def _by_viewpoint(self, table: Table) -> Mapping[tuple[int, ...], Iterable[Connection]]:
        if self.connections and not (table.play and table.play.has_secrets):
            return {(): self.connections}
        viewers: dict[tuple[int, ...], list[Connection]] = {}
        for connection in self.connections:
            viewers.setdefault(viewpoint(table, connection.member), []).append(connection)
        return viewers


def _identify(connection: Connection, table: Table) -> None:
    connection.member = _member_id(table, connection)
    connection.send(Identity(connection.member, connection.key in table.room.former_keys))


def _member_id(table: Table, connection: Connection) -> int | None:
    member = table.room.member_with_key(connection.key)
    return member.id if member else None
