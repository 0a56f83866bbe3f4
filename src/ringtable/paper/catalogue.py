"""Every document, under the path at which the server offers it."""

from collections.abc import Iterable
from functools import partial
from typing import Protocol, get_type_hints

import msgspec

from ringtable.paper.guide import Guide
from ringtable.paper.kit import Kit
from ringtable.paper.worksheet import Worksheet
from ringtable.reading.errors import MalformedError
from ringtable.reading.members import Members, describe
from ringtable.reading.typed import plain, whole_number, word


class Paper(Protocol):
    """A struct of the choices for one document. It refuses bad ones with a ValueError."""

    def html(self) -> bytes: ...


PAPERS: dict[str, type[Paper]] = {
    "carousel/worksheet": Worksheet,
    "carousel/kit": Kit,
    "carousel/guide": Guide,
}


def read_choices(kind: type[Paper], query: Iterable[tuple[str, str]]) -> Paper:
    """A choice that is left empty is the usual one. Raises msgspec.ValidationError."""
    given = Members([(key, value) for key, value in query if plain(value)])
    choices = {}
    try:
        for name, hint in get_type_hints(kind).items():
            choices[name] = given.optional(name, partial(_whole, name) if hint is int else word)
    except MalformedError as error:
        raise msgspec.ValidationError(str(error)) from error
    made = {name: choice for name, choice in choices.items() if choice is not None}
    return msgspec.convert(made, kind, strict=False)


def _whole(name: str, typed: object) -> object:
    if (number := whole_number(typed)) is None:
        raise MalformedError(f'"{name}" must be a whole number in digits, not {describe(typed)}')
    return number
