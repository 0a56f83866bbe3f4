"""Why a command or a request is turned down."""

from enum import StrEnum


class Refusal(StrEnum):
    """The reasons that all games share. Each game adds reasons of its own."""

    MALFORMED = "malformed"
    NOT_STORED = "not-stored"
    NO_CODES_LEFT = "no-codes-left"
    """Never sent. It stays for clients that were generated from the released schema."""
    SERVER_FAULT = "server-fault"
    NOT_A_MEMBER = "not-a-member"
    NOT_HOST = "not-host"
    NOT_SEATED = "not-seated"
    NO_SUCH_MEMBER = "no-such-member"
    BAD_NAME = "bad-name"
    LOCKED = "locked"
    TABLE_FULL = "table-full"
    SEATS_FULL = "seats-full"
    SEATS_CHANGED = "seats-changed"
    TOO_FEW_PLAYERS = "too-few-players"
    PLAYERS_NOT_READY = "players-not-ready"
    PLAYERS_AWAY = "players-away"
    BAD_OPTIONS = "bad-options"
    WRONG_GAME = "wrong-game"
    IN_PLAY = "in-play"
    NOT_IN_PLAY = "not-in-play"
    PAUSED = "paused"
    NOT_AWAY = "not-away"
    NO_SUCH_REQUEST = "no-such-request"
    NOT_YOURS_TO_ANSWER = "not-yours-to-answer"
    CANNOT_HOST = "cannot-host"
    JUST_ASKED = "just-asked"
    NAMED_BY_HOST = "named-by-host"
    NO_HINTS = "no-hints"
    WRONG_ORIGIN = "wrong-origin"
    TOO_BIG = "too-big"
    TOO_FAST = "too-fast"
    TOO_MANY_SOCKETS = "too-many-sockets"
    TOO_MANY_TABLES = "too-many-tables"
    TOO_MANY_GUESSES = "too-many-guesses"
    BUSY = "busy"
    TOOK_TOO_LONG = "took-too-long"
    ROUND_TOO_LONG = "round-too-long"
    TABLE_WORN_OUT = "table-worn-out"


class ReplayRefusal(StrEnum):
    NO_SUCH_GAME = "no-such-game"
    STILL_RUNNING = "still-running"
    NEWER_FORMAT = "newer-format"


class RefusalError(Exception):
    """`reason` is for programs and the page's catalogue; `detail` is for a client's author."""

    def __init__(self, reason: StrEnum, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail


def require(condition: object, otherwise: StrEnum) -> None:
    if not condition:
        raise RefusalError(otherwise)
