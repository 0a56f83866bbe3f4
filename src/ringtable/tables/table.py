"""A table: its room and its game, folded from the log, and what falls due by itself."""

from collections.abc import Iterable, Mapping, Set
from operator import attrgetter
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from ringtable.core import limits
from ringtable.tables import events, resends
from ringtable.tables.driver import AnyDriver, Due, Play
from ringtable.tables.events import Entry, RoomEvent
from ringtable.tables.messages import Event
from ringtable.tables.room import Member, Room

PLAYER_GRACE_MS = 4_000
"""How long a needed player may be away before the game pauses: enough for a reload."""
HOST_GRACE_MS = 15_000
HOST_ANSWER_MS = 20_000
"""How long a host has to answer somebody who asks for the role."""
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
    """When the last pause began or ended."""
    recent_commands: Mapping[int | None, str] = field(default_factory=dict)
    due: Due | None = None
    """What happens next, unless somebody acts first."""

    @classmethod
    def from_log(cls, entries: Iterable[Entry], drivers: Mapping[str, AnyDriver]) -> Self:
        first, *rest = entries
        if not isinstance(first.event, events.Opened):
            raise ValueError("a log starts with the opening of its table")
        table = cls(Room(drivers[first.event.game], first.event.options, first.event.in_gathering))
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

    @property
    def needs_players(self) -> bool:
        """Whether a game is under way that pauses for those who are away."""
        play = self.running_play
        return bool(play and play.needed_seats)

    @property
    def is_against_the_clock(self) -> bool:
        """Whether such a game is under way and not paused."""
        return self.needs_players and not self.room.paused

    def play_time(self, now: int) -> int:
        return (self.paused_at if self.room.paused else now) - self.play_zero

    def has_applied(self, member: int | None, command_id: str) -> bool:
        return resends.is_among(self.recent_commands.get(member, ""), command_id)

    def missing_players(self) -> list[Member]:
        """Those without whom the game cannot go on, and who are away."""
        return [self.room.lineup[seat - 1] for seat in self.missed_seats(self.room.missing_seats)]

    def missed_seats(self, absent: Set[int]) -> list[int]:
        """Those that the game would wait for, if the people in these seats were away."""
        if not absent or not (play := self.running_play):
            return []
        if needed := [seat for seat in play.needed_seats if seat in absent]:
            return needed
        only_bots = len(absent) + len(self.room.bot_seats) == len(self.room.lineup)
        return sorted(absent) if only_bots and play.needs_a_person else []

    def missed_since(self) -> int | None:
        """Since when the game has lacked somebody, if it does."""
        room = self.room
        if not (seats := self.missed_seats(room.missing_seats)) or self.play is None:
            return None
        times = [room.away_since(room.lineup[seat - 1]) or 0 for seat in seats]
        # Of people who only mind the hourglass, the last to leave was enough.
        return min(times) if seats[0] in self.play.needed_seats else max(times)

    def give_back(self, since: int, now: int) -> Event | None:
        """The event that gives back the time that the game's clock ran between the two."""
        if (play := self.running_play) is None:
            return None
        ran_since = since if self.room.paused else max(since, self.paused_at)
        return play.give_back(ran_since - self.play_zero, self.play_time(now))

    def fold(self, entry: Entry) -> Self:
        table = self._after(entry)
        return replace(table, due=table._first_due())

    def _after(self, entry: Entry) -> Self:
        event, at = entry.event, entry.at
        table = replace(self, seq=self.seq + 1, at=at, recent_commands=self._remember(entry))
        if not isinstance(event, RoomEvent):
            if self.play is None:
                raise ValueError(f"{event} comes before any game has started")
            return replace(table, play=self.play.fold(event, self.play_time(at)))
        room = self.room.fold(event, at)
        if isinstance(event, events.Started):
            previous = None if event.afresh else self.play
            play = room.driver.begin(room.options, event.opening, room.seats, previous)
            table = replace(table, play=play, play_zero=at)
        elif isinstance(event, events.SeatHandedOver):
            # Ids belong to a token, and the new one may well use the old one's again.
            asker = self.room.member_with_key(event.key)
            ids = self.recent_commands.get(asker.id, "") if asker else ""
            table = replace(table, recent_commands={**table.recent_commands, event.member: ids})
        elif room.paused != self.room.paused:
            table = replace(table, paused_at=at, play_zero=at - self.play_time(at))
        return replace(table, room=room)

    def _remember(self, entry: Entry) -> Mapping[int | None, str]:
        if entry.by is None or entry.command is None:
            return self.recent_commands
        ids = resends.with_id(self.recent_commands.get(entry.by, ""), entry.command)
        return {**self.recent_commands, entry.by: ids}

    def _first_due(self) -> Due | None:
        room, dues = self.room, []
        if (play := self.running_play) and not room.paused:
            if self.seq >= limits.MAX_ENTRIES:  # Bots would fill the log for ever.
                dues.append(Due(self.at, events.ReturnedToLobby()))
            missed_since = self.missed_since() if room.missing_seats else None
            if missed_since is not None:
                at = max(missed_since, self.play_zero) + PLAYER_GRACE_MS
                dues.append(Due(at, events.PauseChanged(True)))
            if due := play.next_due():
                if due.is_deadline and missed_since is not None:
                    due = Due(due.at, events.PauseChanged(True))
                dues.append(Due(due.at + self.play_zero, due.event, due.is_deadline))
        if (next_host := room.next_host) and (host := room.member(room.host)):
            ranks_higher = room.rank_as_host(host) < room.rank_as_host(next_host)
            stays_away = host.away_since is not None and ranks_higher
            at = (host.away_since or 0) + HOST_GRACE_MS if stays_away else self.at
            dues.append(Due(at, events.HostChanged(next_host.id)))
        if request := room.host_request:
            handed_over = events.HostHandedOver(request.member, unanswered=True)
            dues.append(Due(request.at + HOST_ANSWER_MS, handed_over))
        dues.sort(key=_WHEN)
        return dues[0] if dues else None
