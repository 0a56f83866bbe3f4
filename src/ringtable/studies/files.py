"""A file that the page sends with its question."""

from typing import Annotated

from msgspec import Meta

from ringtable.reading.errors import MalformedError
from ringtable.reading.jsontext import MAX_BYTES, read_records
from ringtable.reading.members import Members, read_version
from ringtable.reading.typed import word
from ringtable.tables.base import RefusalError
from ringtable.tables.history import ReplayRefusal

FileContent = Annotated[bytes, Meta(max_length=MAX_BYTES)]

# Base64 makes four bytes of three, and the rest of the question needs a little room.
MAX_QUESTION_BYTES = MAX_BYTES * 4 // 3 + 1024


def documents_in(content: bytes) -> list[Members]:
    """The objects of a file, which may be several files joined. Anything else has no members."""
    records = [each if isinstance(each, Members) else Members([]) for each in read_records(content)]
    if not records:
        raise MalformedError("the file is empty")
    return records


def check_format(document: Members, name: str, newest: int) -> None:
    if document.optional("format", word) != name:
        raise MalformedError(f'"format" must be "{name}"')
    check_version(document, newest)


def check_version(document: Members, newest: int) -> None:
    if (version := document.required("version", read_version)) > newest:
        raise RefusalError(ReplayRefusal.NEWER_FORMAT, f"version {version} is after {newest}")
