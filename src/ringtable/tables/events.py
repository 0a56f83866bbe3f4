"""The events that every table knows, and the log's entries. All of this is stored."""

import msgspec
from msgspec import UNSET, Struct, UnsetType

from ringtable.tables.advisor import Skill
from ringtable.tables.messages import Event, GameName, GameOpening, GameOptions


class RoomEvent(Event, frozen=True):
    """An event that is about the table itself, whatever its game."""


class Opened(RoomEvent, tag="opened", frozen=True, omit_defaults=True):
    game: GameName
    options: GameOptions
    in_gathering: bool = False
    """A gathering seats it for one game. It has no host, and nobody else can join."""


class Joined(RoomEvent, tag="joined", frozen=True):
    member: int
    name: str
    seated: bool
    key: str | None = None
    """The digest of the member's token."""
    owner: int | None = None
    """For a guest, the member whose phone they use."""
    bot: Skill | None = None


class Renamed(RoomEvent, tag="renamed", frozen=True):
    member: int
    name: str


class LookChosen(RoomEvent, tag="look-chosen", frozen=True):
    member: int
    look: int


class RenamedByHost(RoomEvent, tag="renamed-by-host", frozen=True):
    """The old name is gone for good, from earlier games' replays too."""

    member: int
    name: str


class SeatHandedOver(RoomEvent, tag="seat-handed-over", frozen=True):
    """Whoever had this key until now leaves the table, and is this member instead."""

    member: int
    key: str


class StandInSeated(RoomEvent, tag="stand-in-seated", frozen=True):
    member: int
    skill: Skill


class Removed(RoomEvent, tag="removed", frozen=True):
    member: int


class PresenceChanged(RoomEvent, tag="presence-changed", frozen=True):
    member: int
    present: bool
    silent_ms: int = 0
    """How long ago somebody who has gone was last heard."""


class HostChanged(RoomEvent, tag="host-changed", frozen=True):
    """Until somebody who ranks higher as host is back."""

    member: int


class HostHandedOver(RoomEvent, tag="host-handed-over", frozen=True):
    """For good: by the host, or because the host did not answer."""

    member: int
    unanswered: bool = False


class HostAsked(RoomEvent, tag="host-asked", frozen=True):
    member: int


class HostStayed(RoomEvent, tag="host-stayed", frozen=True):
    pass


class SeatsChanged(RoomEvent, tag="seats-changed", frozen=True):
    seats: tuple[int, ...]


class ReadyChanged(RoomEvent, tag="ready-changed", frozen=True):
    member: int
    ready: bool


class OptionsChanged(RoomEvent, tag="options-changed", frozen=True):
    options: GameOptions


class LockChanged(RoomEvent, tag="lock-changed", frozen=True):
    locked: bool


class ByTurnsChanged(RoomEvent, tag="by-turns-changed", frozen=True):
    by_turns: bool


class TakesTurnsChanged(RoomEvent, tag="takes-turns-changed", frozen=True):
    member: int
    takes_turns: bool


class Started(RoomEvent, tag="started", frozen=True):
    opening: GameOpening
    afresh: bool = False
    seats: tuple[int, ...] | UnsetType = UNSET
    """If watchers come in by turns."""
    options: GameOptions | UnsetType = UNSET
    """If an offer was accepted: the table's options from this game on."""
    stage: int | UnsetType = UNSET
    """If it is a stage of Play now."""


class ReturnedToLobby(RoomEvent, tag="returned-to-lobby", frozen=True):
    pass


class PauseChanged(RoomEvent, tag="pause-changed", frozen=True):
    paused: bool


class Entry(Struct, frozen=True, omit_defaults=True):
    at: int
    """Milliseconds on the table's clock, which stands still while the table is not loaded."""
    event: Event
    by: int | None = None
    command: str | None = None


STARTED_MARK = b'"type":"started"'
"""In the entries that start a game and in no others, since JSON escapes the quotes in a name."""
RENAMED_BY_HOST_MARK = b'"type":"renamed-by-host"'

encode_entry = msgspec.json.Encoder().encode
