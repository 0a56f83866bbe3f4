"""A document to print, and its choices as a query gives them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Protocol, get_type_hints

import msgspec

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields, describe
from ringtable.core.parsing.text import plain, whole_number, word


class Document(Protocol):
    """A struct of the choices for one document. It refuses bad ones with a ValueError."""

    def html(self) -> bytes: ...


class Printable(NamedTuple):
    document: type[Document]
    content_policy: Callable[[], str]
    """What a browser must allow for it, as a Content-Security-Policy."""


def read_choices(kind: type[Document], query: Iterable[tuple[str, str]]) -> Document:
    """A choice that is left empty is the usual one. Raises msgspec.ValidationError."""
    given = Fields([(key, value) for key, value in query if plain(value)])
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
