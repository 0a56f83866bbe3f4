"""Reading a file of children's progress along the path. The page writes it, and merges it."""

import re
from contextlib import suppress
from typing import Annotated
from unicodedata import normalize

from msgspec import Meta, Struct

from ringtable.fringers import MalformedError
from ringtable.fringers.documents import values_of, word
from ringtable.fringers.jsontext import Members, read_records
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.history import ReplayRefusal
from ringtable.tables.names import MAX_NAME_LENGTH, tidy_name

FORMAT = "ringtable-path"
VERSION = 1
MAX_FILE_BYTES = 1_000_000
_STARS = range(1, 4)


class ProgressFile(Struct, frozen=True):
    content: Annotated[bytes, Meta(max_length=MAX_FILE_BYTES)]


class ChildProgress(Struct, frozen=True):
    name: str
    animal: int
    stars: dict[str, int]
    """By puzzle. Ids that this path lacks are kept: another version may have them."""


class OpenedProgress(Struct, frozen=True):
    children: tuple[ChildProgress, ...]
    damaged: int
    """How many children and results were left out."""


def open_progress(file: ProgressFile) -> OpenedProgress:
    children, damaged = [], 0
    for entry in _entries(file.content):
        if not isinstance(entry, Members) or not (name := _name(entry)):
            damaged += 1
            continue
        stars: dict[str, int] = {}
        for results in values_of(entry, "stars"):
            for puzzle, value in results.pairs if isinstance(results, Members) else [("", None)]:
                if (won := _whole(value)) in _STARS and re.fullmatch(r"[\w-]+", word(puzzle)):
                    stars[word(puzzle)] = max(won, stars.get(word(puzzle), 0))
                else:
                    damaged += 1
        children.append(ChildProgress(name, _whole(_value(entry, "animal")), stars))
    return OpenedProgress(tuple(children), damaged)


def _entries(content: bytes) -> list[object]:
    try:
        documents = list(read_records(content))
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    if not documents:
        raise RefusalError(Refusal.MALFORMED, "the file is empty")
    return [entry for document in documents for entry in _children(document)]


def _children(document: object) -> list[object]:
    if not isinstance(document, Members) or word(_value(document, "format")) != FORMAT:
        raise RefusalError(Refusal.MALFORMED, f'"format" must be "{FORMAT}"')
    version = _whole(_value(document, "version"))
    if not version:
        raise RefusalError(Refusal.MALFORMED, '"version" must be a whole number from 1')
    if version > VERSION:
        raise RefusalError(ReplayRefusal.NEWER_FORMAT, f"version {version} is after {VERSION}")
    lists = values_of(document, "children")
    if not lists or not all(isinstance(children, list) for children in lists):
        raise RefusalError(Refusal.MALFORMED, '"children" must be a list in [ ]')
    return [child for children in lists if isinstance(children, list) for child in children]


def _value(members: Members, name: str) -> object:
    return next(reversed(values_of(members, name)), None)


def _name(child: Members) -> str | None:
    if isinstance(name := _value(child, "name"), str):
        with suppress(RefusalError):
            return tidy_name(normalize("NFC", name).strip()[:MAX_NAME_LENGTH], taken=())
    return None


def _whole(value: object) -> int:
    """The number, also in quotes or with ".0"; 0 for anything else."""
    written = word(str(value)).removesuffix(".0")
    return int(written) if re.fullmatch(r"[0-9]{1,9}", written) else 0
