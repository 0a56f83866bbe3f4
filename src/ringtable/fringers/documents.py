"""Deal documents: a deal and its moves as JSON, read forgivingly and written plainly."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeVar

from ringtable.fringers.cards import Level
from ringtable.fringers.deals import Deal
from ringtable.fringers.errors import MalformedError
from ringtable.fringers.jsontext import Members, read_records
from ringtable.fringers.moves import Move
from ringtable.fringers.notation import normalise, parse_card, parse_hand, parse_move
from ringtable.fringers.rings import format_hand
from ringtable.fringers.round import Round

_T = TypeVar("_T")
_QUOTED_LENGTH = 30


class Game(NamedTuple):
    """A deal, and moves that name only seats and fingers that exist. They may be illegal."""

    deal: Deal
    moves: tuple[Move, ...] = ()


def to_document(deal: Deal, moves: Iterable[Move] = ()) -> dict[str, object]:
    """The deal as a JSON object, with `moves` if there are any."""
    document: dict[str, object] = {
        "level": str(deal.level),
        "hands": [format_hand(hand) for hand in deal.hands],
        "cards": [str(card) for card in deal.cards],
    }
    if written := [str(move) for move in moves]:
        document["moves"] = written
    return document


def read_games(source: bytes | str) -> list[Game]:
    """Read one deal, an array of deals, or deals one after another: all of them, or none."""
    games: list[Game] = []
    documents = read_records(source)
    try:
        for document in documents:
            games.append(_read_game(document))
    except MalformedError as error:
        raise MalformedError(f"deal {len(games) + 1}: {error}") from error
    if not games:
        raise MalformedError("the input holds no deal")
    return games


def _read_game(document: object) -> Game:
    if not isinstance(document, Members):
        raise MalformedError(
            f'expected an object with "level", "hands" and "cards", not {_describe(document)}'
        )
    deal = Deal(
        _field(document, "level", _read_level),
        _field(document, "hands", partial(_read_list, "hand", parse_hand)),
        _field(document, "cards", partial(_read_list, "card", parse_card)),
    )
    moves: tuple[Move, ...] = _field(
        document, "moves", partial(_read_list, "move", parse_move), default=()
    )
    start = Round.start(deal)
    for number, move in enumerate(moves, 1):
        try:
            start.check_exists(move)
        except MalformedError as error:
            raise MalformedError(f"move {number} is {move}, but {error}") from error
    return Game(deal, moves)


def _field(
    document: Members, name: str, read: Callable[[object], _T], default: _T | None = None
) -> _T:
    readings = {
        read(value)
        for key, value in document.pairs
        if normalise(key).lower() == name and value is not None
    }
    if len(readings) > 1:
        raise MalformedError(f'"{name}" is given more than once, with different values')
    if readings:
        return readings.pop()
    if default is None:
        raise MalformedError(f'"{name}" is missing')
    return default


def _read_level(value: object) -> Level:
    name = normalise(value).lower() if isinstance(value, str) else ""
    try:
        return Level(name)
    except ValueError:
        raise MalformedError(
            f'"level" must be easy, medium or difficult, not {_describe(value)}'
        ) from None


def _read_list(noun: str, parse: Callable[[str], _T], value: object) -> tuple[_T, ...]:
    if not isinstance(value, list):
        raise MalformedError(f'"{noun}s" must be a list in [ ], not {_describe(value)}')
    items = []
    for number, text in enumerate(value, 1):
        if not isinstance(text, str):
            raise MalformedError(f"{noun} {number} must be text in quotes, not {_describe(text)}")
        try:
            items.append(parse(text))
        except MalformedError as error:
            raise MalformedError(f"{noun} {number} {error}: {_describe(text)}") from error
    return tuple(items)


def _describe(value: object) -> str:
    """Name a JSON value briefly, and with nothing in it that a terminal would act on."""
    match value:
        case str():
            return repr(value[:_QUOTED_LENGTH]) + "..." * (len(value) > _QUOTED_LENGTH)
        case Members():
            return "an object"
        case list():
            return "a list"
        case bool():
            return str(value).lower()
        case None:
            return "null"
        case _:
            return "a number"
