"""The events that every table knows, and the log's entries. All of this is stored."""

from typing import TypeAlias

import msgspec
from msgspec import Struct

from ringtable.tables.advisor import Skill
from ringtable.tables.base import Event
from ringtable.tables.games import GameEvent, GameName, GameOpening, GameOptions


class Opened(Event, frozen=True):
    game: GameName
    options: GameOptions


class Joined(Event, frozen=True):
    member: int
    name: str
    seated: bool
    key: str | None = None
    """The digest of the member's token."""
    owner: int | None = None
    """For a guest, the member whose phone they use."""
    bot: Skill | None = None


class Renamed(Event, frozen=True):
    member: int
    name: str


class RenamedByHost(Event, frozen=True):
    """The old name is gone for good, from earlier games' replays too."""

    member: int
    name: str


class SeatHandedOver(Event, frozen=True):
    """Whoever had this key until now leaves the table, and is this member instead."""

    member: int
    key: str


class StandInSeated(Event, frozen=True):
    member: int
    skill: Skill


class Removed(Event, frozen=True):
    member: int


class PresenceChanged(Event, frozen=True):
    member: int
    present: bool
    silent_ms: int = 0
    """How long ago somebody who has gone was last heard."""


class HostChanged(Event, frozen=True):
    """Until somebody with a better claim is back."""

    member: int


class HostHandedOver(Event, frozen=True):
    """For good: by the host, or because the host did not answer."""

    member: int
    unanswered: bool = False


class HostAsked(Event, frozen=True):
    member: int


class HostStayed(Event, frozen=True):
    pass


class SeatsChanged(Event, frozen=True):
    seats: tuple[int, ...]


class ReadyChanged(Event, frozen=True):
    member: int
    ready: bool


class OptionsChanged(Event, frozen=True):
    options: GameOptions


class LockChanged(Event, frozen=True):
    locked: bool


class Started(Event, frozen=True):
    opening: GameOpening
    afresh: bool = False


class ReturnedToLobby(Event, frozen=True):
    pass


class PauseChanged(Event, frozen=True):
    paused: bool


RoomEvent: TypeAlias = (
    Opened
    | Joined
    | StandInSeated
    | Renamed
    | RenamedByHost
    | SeatHandedOver
    | Removed
    | PresenceChanged
    | HostChanged
    | HostHandedOver
    | HostAsked
    | HostStayed
    | SeatsChanged
    | ReadyChanged
    | OptionsChanged
    | LockChanged
    | Started
    | ReturnedToLobby
    | PauseChanged
)


class Entry(Struct, frozen=True, omit_defaults=True):
    at: int
    """Milliseconds on the table's clock, which stands still while the table is not loaded."""
    event: RoomEvent | GameEvent
    by: int | None = None
    command: str | None = None


STARTED_MARK = b'"type":"started"'
"""In the entries that start a game and in no others, since JSON escapes the quotes in a name."""
RENAMED_BY_HOST_MARK = b'"type":"renamed-by-host"'

encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
