"""What clients ask of a gathering."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from ringtable.core.limits import MAX_MEMBERS, MAX_TEAMS
from ringtable.gatherings.classwork import ActivityKind, GameAnswer
from ringtable.tables.commands import ChooseLook, Remove, Rename, SetLocked, SetOptions, SetPaused
from ringtable.tables.messages import Command

TeamNumber = Annotated[int, Meta(ge=1, le=MAX_TEAMS)]


class GatheringRefusal(StrEnum):
    NO_TOKEN = "no-token"
    NOT_LEADER = "not-leader"
    NO_SUCH_GATHERING = "no-such-gathering"
    GATHERING_FULL = "gathering-full"
    GATHERING_WORN_OUT = "gathering-worn-out"
    NAME_TAKEN = "name-taken"
    WRONG_CARD = "wrong-card"
    DEVICE_FULL = "device-full"
    DEVICE_LEADS = "device-leads"
    NO_SUCH_ACTIVITY = "no-such-activity"
    CLOSED = "closed"
    TOO_MANY_TRIES = "too-many-tries"
    TOO_MUCH_HOMEWORK = "too-much-homework"
    NOBODY_HERE = "nobody-here"
    TEAM_FULL = "team-full"


class SignIn(Command, frozen=True, kw_only=True):
    share: bool = False
    """As a second child on this device."""


class JoinByName(SignIn, tag="join", frozen=True):
    """A name that is free on the roster is picked. Any other makes a new member."""

    name: str


class PickName(SignIn, tag="pick-name", frozen=True):
    member: int


class ShowCard(SignIn, tag="show-card", frozen=True):
    """Unless the device is to be shared, whoever was on it is signed out."""

    card: Annotated[str, Meta(max_length=100)]


class SignOut(Command, tag="sign-out", frozen=True):
    member: int


class SendAnswer(Command, tag="answer", frozen=True):
    member: int
    activity: int
    task: Annotated[int, Meta(ge=0)]
    answer: GameAnswer


class PlayAgain(Command, tag="play-again", frozen=True):
    """Names the table, so that both of a pair can tap at once."""

    table: str


class Begin(Command, tag="begin", frozen=True):
    kind: ActivityKind
    topic: str = ""


class BeginStep(Command, tag="begin-step", frozen=True):
    step: Annotated[int, Meta(ge=0)]


class Reveal(Command, tag="reveal", frozen=True):
    activity: int
    stage: Literal["spread", "working"]


class EndActivity(Command, tag="end", frozen=True):
    activity: int


class Project(Command, tag="project", frozen=True):
    """The projector follows this child's rides."""

    member: int | None


class AddNames(Command, tag="add-names", frozen=True):
    names: Annotated[tuple[str, ...], Meta(max_length=MAX_MEMBERS)]


class ReissueCard(Command, tag="reissue-card", frozen=True):
    """The old card stops working, and every device but the sender's is signed out."""

    member: int


class FreeName(Command, tag="free-name", frozen=True):
    """Sign a member out everywhere, and let the name be picked again. None means everybody."""

    member: int | None


class Split(Command, tag="split", frozen=True):
    teams: TeamNumber | None = None


class MoveToTeam(Command, tag="move", frozen=True):
    member: int
    team: TeamNumber | None


class LookAt(Command, tag="look-at", frozen=True):
    """Which activity this socket's board shows; None for the latest. It is not logged."""

    activity: int | None


MembershipCommand: TypeAlias = (
    JoinByName
    | PickName
    | ShowCard
    | SignOut
    | Rename
    | ChooseLook
    | Remove
    | AddNames
    | ReissueCard
    | FreeName
    | SetLocked
)
LeaderCommand: TypeAlias = (
    Begin | BeginStep | Reveal | EndActivity | Project | SetPaused | SetOptions | Split | MoveToTeam
)
GatheringCommand: TypeAlias = MembershipCommand | LeaderCommand | SendAnswer | PlayAgain | LookAt
