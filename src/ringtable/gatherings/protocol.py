"""The messages of a gathering's socket. docs/reference/gatherings.md explains them."""

from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from ringtable.gatherings.board import BoardView
from ringtable.gatherings.classwork import GameFeedback
from ringtable.gatherings.commands import GatheringCommand
from ringtable.gatherings.events import GatheringKind
from ringtable.gatherings.views import DeviceView, GatheringView, ScreenView
from ringtable.tables.messages import Tagged
from ringtable.tables.protocol import (
    Attention,
    Done,
    Goodbye,
    Hello,
    Ping,
    Pong,
    Refused,
    Token,
    Welcome,
)


class NewGathering(Struct, frozen=True):
    kind: GatheringKind
    name: str
    """Of the class, or of the party's host."""
    token: Token
    roster: tuple[str, ...] | None = None


class GatheringState(Tagged, tag="gathering", frozen=True):
    """A part is left out while it has not changed, and is null for whoever does not get it."""

    seq: int
    gathering: GatheringView | UnsetType = UNSET
    device: DeviceView | UnsetType = UNSET
    screen: ScreenView | UnsetType | None = UNSET
    board: BoardView | UnsetType | None = UNSET


class AnswerMarked(Tagged, tag="marked", frozen=True):
    """In place of `done`, for an answer whose mark needs explaining."""

    id: str
    seq: int
    feedback: GameFeedback


class PersonalCard(Struct, frozen=True):
    member: int
    name: str
    gathering: str
    """Its name."""
    card: str
    link: str
    qr: tuple[str, ...]
    """The link's QR code, row by row, with 1 for dark."""


GatheringClientMessage: TypeAlias = Hello | Ping | Attention | GatheringCommand
GatheringServerMessage: TypeAlias = (
    Welcome | GatheringState | Done | AnswerMarked | Refused | Pong | Goodbye
)
