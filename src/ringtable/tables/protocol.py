"""Every message between a client and the server. docs/reference/protocol.md explains them."""

import hashlib
from typing import Annotated, Final, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from ringtable.tables.commands import StageNumber
from ringtable.tables.messages import (
    Command,
    GameHint,
    GameName,
    GameOptions,
    GameView,
    PublicEvent,
    Tagged,
)
from ringtable.tables.views import RoomView

PROTOCOL_VERSION: Final = 1
MIN_TOKEN_LENGTH = 22
MAX_TOKEN_LENGTH = 128

Token = Annotated[str, Meta(min_length=MIN_TOKEN_LENGTH, max_length=MAX_TOKEN_LENGTH)]


class NewTable(Struct, frozen=True):
    game: GameName
    name: str
    token: Token
    play_now: bool = False
    options: GameOptions | None = None
    guests: tuple[str, ...] = ()
    """The names of those who play on the host's device."""
    stage: StageNumber = 1


class Hello(Tagged, tag="hello", frozen=True):
    protocol: int
    token: Token
    looking: bool = True


class Attention(Tagged, tag="attention", frozen=True):
    """Whether the person can see the table: not with a locked phone, or on another page."""

    looking: bool


class Ping(Tagged, tag="ping", frozen=True):
    pass


class Pong(Tagged, tag="pong", frozen=True):
    pass


class Welcome(Tagged, tag="welcome", frozen=True):
    protocol: Literal[1]
    code: str
    join_url: str


class Identity(Tagged, tag="identity", frozen=True, omit_defaults=True):
    member: int | None
    handed_over: bool = False
    """This token had a seat, which has moved to another device."""


class SeatRequestView(Struct, frozen=True):
    number: int
    """Both sides see it, so that nobody agrees to a stranger who asks at the same time."""
    member: int
    deciders: tuple[int, ...]


class SeatRequests(Tagged, tag="seat-requests", frozen=True):
    yours: SeatRequestView | None
    refused: bool
    """Whether the table has said no to this socket's last request."""
    to_answer: tuple[SeatRequestView, ...]


class State(Tagged, tag="state", frozen=True):
    seq: int
    events: tuple[PublicEvent, ...]
    play: GameView | None
    room: RoomView | UnsetType = UNSET


class Done(Tagged, tag="done", frozen=True):
    id: str
    seq: int


class Hinted(Tagged, tag="hinted", frozen=True):
    id: str
    hint: GameHint


class Refused(Tagged, tag="refused", frozen=True):
    id: str | None
    reason: str
    detail: str = ""


GoodbyeReason: TypeAlias = Literal[
    "no-such-table",
    "wrong-protocol",
    "bad-hello",
    "not-stored",
    "wrong-origin",
    "too-fast",
    "too-many-sockets",
    "too-many-guesses",
    "table-full",
    "table-worn-out",
]


class Goodbye(Tagged, tag="goodbye", frozen=True):
    reason: GoodbyeReason
    detail: str = ""


ClientMessage: TypeAlias = Hello | Ping | Attention | Command
ServerMessage: TypeAlias = (
    Welcome | Identity | SeatRequests | State | Done | Hinted | Refused | Pong | Goodbye
)

encode = msgspec.json.Encoder().encode


def token_key(token: str) -> str:
    """Only this digest is stored, so that a copy of the database gives nobody a seat."""
    return hashlib.sha256(token.encode()).hexdigest()
