"""A table: its room and its game, folded from the log, and what falls due by itself."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Self, cast, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from ringtable import limits
from ringtable.tables import events
from ringtable.tables.driver import Due, Play
from ringtable.tables.events import Entry, RoomEvent
from ringtable.tables.room import Member, Room

PLAYER_GRACE_MS = 4_000
"""How long a needed player may be away before the game pauses: enough for a reload."""
HOST_GRACE_MS = 15_000
_REMEMBERED_LETTERS = 16_000
"""Of each member's latest command ids. In one string, a thousand are cheap to keep and copy."""
_ROOM_EVENTS = frozenset(get_args(RoomEvent))
_WHEN = attrgetter("at")


class Table(Struct, frozen=True):
    room: Room
    seq: int = 1
    """The number of the last entry."""
    at: int = 0
    play: Play | None = None
    """The latest game, kept in the lobby too for the scores that it carries."""
    play_zero: int = 0
    """The table's time at which the game's clock read 0, moved on by every pause."""
    paused_at: int = 0
    recent_commands: Mapping[int | None, str] = field(default_factory=dict)
    due: Due | None = None
    """What happens next, unless somebody acts first."""

    @classmethod
    def replay(cls, entries: Iterable[Entry]) -> Self:
        first, *rest = entries
        if not isinstance(first.event, events.Opened):
            raise ValueError("a log starts with the opening of its table")
        table = cls(Room(first.event.game, first.event.options))
        for entry in rest:
            table = table.fold(entry)
        return table

    @property
    def shown_play(self) -> Play | None:
        return self.play if self.room.lineup else None

    @property
    def running_play(self) -> Play | None:
        play = self.play
        return play if play and self.room.lineup and not play.is_over else None

    def play_time(self, now: int) -> int:
        return (self.paused_at if self.room.paused else now) - self.play_zero

    def has_applied(self, member: int | None, command_id: str) -> bool:
        return _line(command_id) in self.recent_commands.get(member, "")

    def missing_players(self) -> list[Member]:
        """Those without whom the game cannot go on, and who are away."""
        room = self.room
        if not room.missing_seats or not (play := self.running_play):
            return []
        return [room.lineup[seat - 1] for seat in play.needed_seats if seat in room.missing_seats]

    def fold(self, entry: Entry) -> Self:
        table = self._after(entry)
        return replace(table, due=table._first_due())

    def _after(self, entry: Entry) -> Self:
        event, at = entry.event, entry.at
        table = replace(self, seq=self.seq + 1, at=at, recent_commands=self._remember(entry))
        if type(event) not in _ROOM_EVENTS:
            if self.play is None:
                raise ValueError(f"{event} comes before any game has started")
            return replace(table, play=self.play.fold(event, self.play_time(at)))
        room = self.room.fold(cast(RoomEvent, event), at)
        if isinstance(event, events.Started):
            previous = None if event.afresh else self.play
            play = room.driver.begin(room.options, event.opening, room.seats, previous)
            table = replace(table, play=play, play_zero=at)
        elif room.paused != self.room.paused:
            table = replace(table, paused_at=at, play_zero=at - self.play_time(at))
        return replace(table, room=room)

    def _remember(self, entry: Entry) -> Mapping[int | None, str]:
        if entry.by is None or entry.command is None:
            return self.recent_commands
        lines = self.recent_commands.get(entry.by, "") + _line(entry.command)
        return {**self.recent_commands, entry.by: lines[-_REMEMBERED_LETTERS:]}

    def _first_due(self) -> Due | None:
        room, dues = self.room, []
        if (play := self.running_play) and not room.paused:
            if self.seq >= limits.MAX_ENTRIES:  # Bots would fill the log for ever.
                dues.append(Due(self.at, events.ReturnedToLobby()))
            if due := play.next_due():
                dues.append(Due(due.at + self.play_zero, due.event))
            for player in self.missing_players():
                at = (room.away_since(player) or 0) + PLAYER_GRACE_MS
                dues.append(Due(at, events.PauseChanged(True)))
        if (heir := room.heir) and (host := room.member(room.host)):
            stays_away = host.away_since is not None and host.id < heir.id
            at = (host.away_since or 0) + HOST_GRACE_MS if stays_away else self.at
            dues.append(Due(at, events.HostChanged(heir.id)))
        dues.sort(key=_WHEN)
        return dues[0] if dues else None


def _line(command_id: str) -> str:
    """Quoted, so that no id is found inside another."""
    return f"\n{command_id!a}"
