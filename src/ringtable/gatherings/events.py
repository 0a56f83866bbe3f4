"""The entries of a gathering's log. All of this is stored."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ringtable.gatherings.classwork import ActivityKind, GameTask, Grade
from ringtable.tables.driver import Summary
from ringtable.tables.events import LockChanged, OptionsChanged, PauseChanged
from ringtable.tables.messages import Event, GameName, GameOpening, GameOptions

GatheringKind: TypeAlias = Literal["class", "party"]
Stage: TypeAlias = Literal["open", "spread", "working", "ended"]
"""Only a question has the two in the middle."""


class GatheringOpened(Event, tag="gathering-opened", frozen=True):
    kind: GatheringKind
    game: GameName
    options: GameOptions


class MemberEvent(Event, frozen=True):
    """It is erased from the log once its member has been removed."""

    member: int


class MemberAdded(MemberEvent, tag="member-added", frozen=True):
    name: str
    card: str
    on_roster: bool = False
    team: int | None = None


class SignedIn(MemberEvent, tag="signed-in", frozen=True):
    device: str
    """The digest of its token."""
    by_card: bool = False
    """Anybody can tap a name, so the first card signs out whoever did."""


class SignedOut(MemberEvent, tag="signed-out", frozen=True):
    device: str


class MemberRenamed(MemberEvent, tag="member-renamed", frozen=True):
    name: str


class MemberChoseLook(MemberEvent, tag="member-chose-look", frozen=True):
    look: int


class CardReissued(MemberEvent, tag="card-reissued", frozen=True):
    card: str


class NameFreed(MemberEvent, tag="name-freed", frozen=True):
    pass


class MovedToTeam(MemberEvent, tag="moved-to-team", frozen=True):
    team: int | None


class Try(Struct, frozen=True, omit_defaults=True):
    task: int
    said: str
    grade: Grade
    misconception: str | None = None


class Answered(MemberEvent, tag="answered", frozen=True):
    activity: int
    answer: Try


class MemberRemoved(Event, tag="member-removed", frozen=True):
    member: int


class Erased(Event, tag="erased", frozen=True):
    """In the place of an event about a member who was removed."""


class TeamsDrawn(Event, tag="teams-drawn", frozen=True):
    teams: tuple[tuple[int, ...], ...]


class ActivityBegun(Event, tag="activity-begun", frozen=True):
    kind: ActivityKind
    topic: str = ""
    tasks: tuple[GameTask, ...] = ()
    step: int | None = None
    """Of the ready lesson."""


class StageChanged(Event, tag="stage-changed", frozen=True):
    activity: int
    stage: Stage


class PlannedSeat(Struct, frozen=True, omit_defaults=True):
    member: int | None
    """None for a bot."""
    shares_device: bool = False
    """With the first seat."""
    is_away: bool = False
    """A bot plays until they come."""


class TablePlanned(Event, tag="table-planned", frozen=True):
    """One game in the latest activity. Its table's log is made from this, whenever it is needed."""

    number: int
    seats: tuple[PlannedSeat, ...]
    options: GameOptions
    opening: GameOpening
    team: int | None = None
    is_swap: bool = False

    @property
    def members(self) -> tuple[int, ...]:
        return tuple(seat.member for seat in self.seats if seat.member is not None)


class TableFinished(Event, tag="table-finished", frozen=True):
    number: int
    summary: Summary


class Projected(Event, tag="projected", frozen=True):
    member: int | None


GatheringEvent: TypeAlias = (
    GatheringOpened
    | MemberAdded
    | SignedIn
    | SignedOut
    | MemberRenamed
    | MemberChoseLook
    | CardReissued
    | NameFreed
    | MovedToTeam
    | Answered
    | MemberRemoved
    | Erased
    | TeamsDrawn
    | ActivityBegun
    | StageChanged
    | TablePlanned
    | TableFinished
    | Projected
    | LockChanged
    | PauseChanged
    | OptionsChanged
)


class GatheringEntry(Struct, frozen=True, omit_defaults=True):
    at: int
    """Milliseconds on the gathering's clock, which stands still while it is not loaded."""
    event: GatheringEvent
    by: str | None = None
    """The start of the digest of the sender's token."""
    command: str | None = None
