"""The commands that every table knows, whatever its game."""

from typing import TypeAlias

from ringtable.tables.advisor import Skill
from ringtable.tables.base import Command
from ringtable.tables.games import GameOptions


class Join(Command, frozen=True):
    name: str


class AddGuest(Command, frozen=True):
    """Seat somebody who plays on the sender's phone."""

    name: str


class Rename(Command, frozen=True):
    name: str
    member: int | None = None
    """By default the sender. The host may rename anybody."""


class AskForSeat(Command, frozen=True):
    """To be this member from now on, on a new device. None withdraws the request.

    It is not logged, so that strangers cannot fill a locked table's log, and ends with its socket.
    """

    member: int | None


class AnswerSeatRequest(Command, frozen=True):
    number: int
    agree: bool


class HandOverHost(Command, frozen=True):
    member: int


class AskToHost(Command, frozen=True):
    """The sender becomes host, unless the host answers in time. The founder does so at once."""


class StayHost(Command, frozen=True):
    pass


class AddBot(Command, frozen=True):
    skill: Skill


class SeatStandIn(Command, frozen=True):
    """Let a bot play for somebody who is away, until they are back."""

    member: int
    skill: Skill


class AskHint(Command, frozen=True):
    """A question: it changes nothing, and is not logged."""


class Remove(Command, frozen=True):
    """Leave, or send a guest away; the host may remove anybody."""

    member: int


class SetSeated(Command, frozen=True):
    seated: bool
    member: int | None = None
    """By default the sender. The host may move anybody."""


class SetReady(Command, frozen=True):
    ready: bool


class OrderSeats(Command, frozen=True):
    seats: tuple[int, ...]


class SetOptions(Command, frozen=True):
    options: GameOptions


class SetLocked(Command, frozen=True):
    locked: bool


class Start(Command, frozen=True):
    """From the lobby once everybody is ready, or as a rematch straight after a game."""

    afresh: bool = False
    """Forget the scores so far."""


class ReturnToLobby(Command, frozen=True):
    pass


class SetPaused(Command, frozen=True):
    paused: bool


HostCommand: TypeAlias = (
    AddBot | OrderSeats | SetOptions | SetLocked | Start | ReturnToLobby | HandOverHost | StayHost
)
MemberCommand: TypeAlias = (
    AddGuest | Rename | SeatStandIn | Remove | SetSeated | SetReady | SetPaused | AskToHost
)
SeatRequestCommand: TypeAlias = AskForSeat | AnswerSeatRequest
