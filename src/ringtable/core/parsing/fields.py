"""Keys and their values, in which letter case does not matter and a contradiction does."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.text import whole_number, word

_T = TypeVar("_T")
_QUOTED_LENGTH = 30


class Fields(NamedTuple):
    """A JSON object or a query as it was written, so that a repeated key can be noticed."""

    pairs: list[tuple[str, object]]

    def values(self, name: str) -> list[object]:
        """What is given under a key, however it is spaced or capitalised."""
        return [value for key, value in self.pairs if word(key) == name and value is not None]

    def optional(self, name: str, read: Callable[[object], _T]) -> _T | None:
        readings = set(map(read, self.values(name)))
        if len(readings) > 1:
            raise MalformedError(f'"{name}" is given more than once, with different values')
        return readings.pop() if readings else None

    def required(self, name: str, read: Callable[[object], _T]) -> _T:
        if (reading := self.optional(name, read)) is None:
            raise MalformedError(f'"{name}" is missing')
        return reading


def read_version(value: object) -> int:
    if (version := whole_number(value)) is None or version < 1:
        raise MalformedError('"version" must be a whole number from 1')
    return version


def describe(value: object) -> str:
    """Name a JSON value briefly, and with nothing in it that a terminal would act on."""
    match value:
        case str():
            return repr(value[:_QUOTED_LENGTH]) + "..." * (len(value) > _QUOTED_LENGTH)
        case Fields():
            return "an object"
        case list():
            return "a list"
        case bool():
            return str(value).lower()
        case None:
            return "null"
        case _:
            return "a number"
