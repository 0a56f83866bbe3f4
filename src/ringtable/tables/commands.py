"""The commands that every table knows, whatever its game."""

from typing import TypeAlias

from ringtable.tables.advisor import Skill
from ringtable.tables.messages import Command, GameOptions


class Join(Command, tag="join", frozen=True):
    name: str


class AddGuest(Command, tag="add-guest", frozen=True):
    """Seat somebody who plays on the sender's phone."""

    name: str


class Rename(Command, tag="rename", frozen=True):
    name: str
    member: int | None = None
    """By default the sender. The host may rename anybody."""


class AskForSeat(Command, tag="ask-for-seat", frozen=True):
    """To be this member from now on, on a new device. None withdraws the request.

    It is not logged, so that strangers cannot fill a locked table's log, and ends with its socket.
    """

    member: int | None


class AnswerSeatRequest(Command, tag="answer-seat-request", frozen=True):
    number: int
    agree: bool


class HandOverHost(Command, tag="hand-over-host", frozen=True):
    member: int


class AskToHost(Command, tag="ask-to-host", frozen=True):
    """The sender becomes host, unless the host answers in time. The founder does so at once."""


class StayHost(Command, tag="stay-host", frozen=True):
    pass


class AddBot(Command, tag="add-bot", frozen=True):
    skill: Skill


class SeatStandIn(Command, tag="seat-stand-in", frozen=True):
    """Let a bot play for somebody who is away, until they are back."""

    member: int
    skill: Skill


class AskHint(Command, tag="ask-hint", frozen=True):
    """A question: it changes nothing, and is not logged."""


class Remove(Command, tag="remove", frozen=True):
    """Leave, or send a guest away; the host may remove anybody."""

    member: int


class SetSeated(Command, tag="set-seated", frozen=True):
    seated: bool
    member: int | None = None
    """By default the sender. The host may move anybody."""


class SetReady(Command, tag="set-ready", frozen=True):
    ready: bool


class OrderSeats(Command, tag="order-seats", frozen=True):
    seats: tuple[int, ...]


class SetOptions(Command, tag="set-options", frozen=True):
    options: GameOptions


class SetLocked(Command, tag="set-locked", frozen=True):
    locked: bool


class Start(Command, tag="start", frozen=True):
    """From the lobby once everybody is ready, or as a rematch straight after a game."""

    afresh: bool = False
    """Forget the scores so far."""


class ReturnToLobby(Command, tag="return-to-lobby", frozen=True):
    pass


class SetPaused(Command, tag="set-paused", frozen=True):
    paused: bool


HostCommand: TypeAlias = (
    AddBot | OrderSeats | SetOptions | SetLocked | Start | ReturnToLobby | HandOverHost | StayHost
)
MemberCommand: TypeAlias = (
    AddGuest | Rename | SeatStandIn | Remove | SetSeated | SetReady | SetPaused | AskToHost
)
SeatRequestCommand: TypeAlias = AskForSeat | AnswerSeatRequest
TableCommand: TypeAlias = Join | AskHint | HostCommand | MemberCommand | SeatRequestCommand
