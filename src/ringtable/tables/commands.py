"""The commands that every table knows, whatever its game."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from ringtable.tables.advisor import Skill
from ringtable.tables.messages import Command, GameOptions

StageNumber = Annotated[int, Meta(ge=1)]
"""One beyond the last stands for the last."""


class RoomCommand(Command, frozen=True):
    """A command that is about the table itself, whatever its game."""


class Join(RoomCommand, tag="join", frozen=True):
    name: str


class AddGuest(RoomCommand, tag="add-guest", frozen=True):
    """Seat somebody who plays on the sender's phone."""

    name: str


class Rename(RoomCommand, tag="rename", frozen=True):
    name: str
    member: int | None = None
    """By default the sender. The host may rename anybody."""


class AskForSeat(RoomCommand, tag="ask-for-seat", frozen=True):
    """To be this member from now on, on a new device. None withdraws the request.

    It is not logged, so that strangers cannot fill a locked table's log, and ends with its socket.
    """

    member: int | None


class AnswerSeatRequest(RoomCommand, tag="answer-seat-request", frozen=True):
    number: int
    agree: bool


class HandOverHost(RoomCommand, tag="hand-over-host", frozen=True):
    member: int


class AskToHost(RoomCommand, tag="ask-to-host", frozen=True):
    """The sender becomes host, unless the host answers in time. The founder does so at once."""


class StayHost(RoomCommand, tag="stay-host", frozen=True):
    pass


class AddBot(RoomCommand, tag="add-bot", frozen=True):
    skill: Skill


class SeatStandIn(RoomCommand, tag="seat-stand-in", frozen=True):
    """Let a bot play for somebody who is away, until they are back."""

    member: int
    skill: Skill


class AskHint(RoomCommand, tag="ask-hint", frozen=True):
    """A question: it changes nothing, and is not logged."""


class Remove(RoomCommand, tag="remove", frozen=True):
    """Leave, or send a guest away; the host may remove anybody."""

    member: int


class SetSeated(RoomCommand, tag="set-seated", frozen=True):
    seated: bool
    member: int | None = None
    """By default the sender. The host may move anybody."""


class SetReady(RoomCommand, tag="set-ready", frozen=True):
    ready: bool


class OrderSeats(RoomCommand, tag="order-seats", frozen=True):
    seats: tuple[int, ...]


class SetOptions(RoomCommand, tag="set-options", frozen=True):
    options: GameOptions


class SetLocked(RoomCommand, tag="set-locked", frozen=True):
    locked: bool


class SetByTurns(RoomCommand, tag="set-by-turns", frozen=True):
    """Whether each rematch at a full table brings watchers in."""

    by_turns: bool


class SetTakesTurns(RoomCommand, tag="set-takes-turns", frozen=True):
    """Whether the sender, as a watcher, wants to be brought in."""

    takes_turns: bool


class Start(RoomCommand, tag="start", frozen=True):
    """From the lobby once everybody is ready, or as a rematch straight after a game."""

    afresh: bool = False
    """Forget the scores so far."""


class StartStage(RoomCommand, tag="start-stage", frozen=True):
    """For a host who is alone: set the options and bots of a stage of Play now, and start."""

    stage: StageNumber


class AcceptOffer(RoomCommand, tag="accept-offer", frozen=True):
    """Start the game that the one just finished offers the sender, with the same players."""


class ChooseLook(RoomCommand, tag="choose-look", frozen=True):
    look: Annotated[int, Meta(ge=0)]
    member: int | None = None
    """By default the sender, who may also choose for a guest."""


class ReturnToLobby(RoomCommand, tag="return-to-lobby", frozen=True):
    pass


class SetPaused(RoomCommand, tag="set-paused", frozen=True):
    paused: bool


HostCommand: TypeAlias = (
    AddBot
    | OrderSeats
    | SetOptions
    | SetLocked
    | Start
    | ReturnToLobby
    | HandOverHost
    | StayHost
    | SetByTurns
)
MemberCommand: TypeAlias = (
    AddGuest
    | Rename
    | SeatStandIn
    | Remove
    | SetSeated
    | SetReady
    | SetPaused
    | AskToHost
    | SetTakesTurns
    | ChooseLook
)
