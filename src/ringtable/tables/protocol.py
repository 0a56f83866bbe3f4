"""Every message between a client and the server. docs/protocol.md explains them."""

import hashlib
from typing import Annotated, Any, Final, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from ringtable.tables.base import Refusal, Tagged
from ringtable.tables.commands import AskHint, HostCommand, Join, MemberCommand, SeatRequestCommand
from ringtable.tables.games import (
    GAME_REFUSALS,
    GameCommand,
    GameEvent,
    GameHint,
    GameName,
    GameOptions,
    GameView,
)
from ringtable.tables.views import RoomView

PROTOCOL_VERSION: Final = 1

Token = Annotated[str, Meta(min_length=22, max_length=128)]


class NewTable(Struct, frozen=True):
    game: GameName
    name: str
    token: Token
    play_now: bool = False
    options: GameOptions | None = None


class Hello(Tagged, frozen=True):
    protocol: int
    token: Token
    looking: bool = True


class Attention(Tagged, frozen=True):
    """Whether the person can see the table: not with a locked phone, or on another page."""

    looking: bool


class Ping(Tagged, frozen=True):
    pass


class Pong(Tagged, frozen=True):
    pass


class Welcome(Tagged, frozen=True):
    protocol: Literal[1]
    code: str
    join_url: str


class Identity(Tagged, frozen=True, omit_defaults=True):
    member: int | None
    handed_over: bool = False
    """This token had a seat, which has moved to another device."""


class SeatRequestView(Struct, frozen=True):
    number: int
    """Both sides see it, so that nobody agrees to a stranger who asks at the same time."""
    member: int
    deciders: tuple[int, ...]


class SeatRequests(Tagged, frozen=True):
    yours: SeatRequestView | None
    refused: bool
    """Whether the table has said no to this socket's last request."""
    to_answer: tuple[SeatRequestView, ...]


class State(Tagged, frozen=True):
    seq: int
    events: tuple[GameEvent, ...]
    play: GameView | None
    room: RoomView | UnsetType = UNSET


class Done(Tagged, frozen=True):
    id: str
    seq: int


class Hinted(Tagged, frozen=True):
    id: str
    hint: GameHint


class Refused(Tagged, frozen=True):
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


class Goodbye(Tagged, frozen=True):
    reason: GoodbyeReason
    detail: str = ""


AnyCommand: TypeAlias = (
    Join | AskHint | HostCommand | MemberCommand | SeatRequestCommand | GameCommand
)
ClientMessage: TypeAlias = Hello | Ping | Attention | AnyCommand
ServerMessage: TypeAlias = (
    Welcome | Identity | SeatRequests | State | Done | Hinted | Refused | Pong | Goodbye
)

encode = msgspec.json.Encoder().encode


def token_key(token: str) -> str:
    """What is kept of a token: a copy of the database gives nobody a seat."""
    return hashlib.sha256(token.encode()).hexdigest()


def json_schema(*more: type[Struct]) -> dict[str, Any]:
    """The whole protocol, from which the page's types are generated."""
    roots = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage, "NewTable": NewTable}
    schemas, definitions = msgspec.json.schema_components([*roots.values(), *more])
    reasons = sorted({str(reason) for kind in (Refusal, *GAME_REFUSALS) for reason in kind})
    definitions = {**dict(zip(roots, schemas, strict=False)), **definitions}
    definitions["RefusalReason"] = {"enum": reasons}
    reason = {"$ref": "#/$defs/RefusalReason"}
    definitions["Refused"]["properties"]["reason"] = reason
    definitions["RoomView"]["properties"]["unplayable"] = {"anyOf": [reason, {"type": "null"}]}
    return {"$defs": definitions, "anyOf": [{"$ref": f"#/$defs/{name}"} for name in roots]}
