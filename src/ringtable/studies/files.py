"""A file that the page sends with its question."""

from typing import Annotated

from msgspec import Meta

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields, read_version
from ringtable.core.parsing.json_files import MAX_BYTES, read_records
from ringtable.core.parsing.text import word
from ringtable.core.refusals import RefusalError, ReplayRefusal

FileContent = Annotated[bytes, Meta(max_length=MAX_BYTES)]

# Base64 makes four bytes of three, and the rest of the question needs a little room.
MAX_QUESTION_BYTES = MAX_BYTES * 4 // 3 + 1024


def documents_in(content: bytes) -> list[Fields]:
    """The objects of a file, which may be several files joined. Anything else has no members."""
    records = [each if isinstance(each, Fields) else Fields([]) for each in read_records(content)]
    if not records:
        raise MalformedError("the file is empty")
    return records


def check_format(document: Fields, name: str, newest: int) -> None:
    if document.optional("format", word) != name:
        raise MalformedError(f'"format" must be "{name}"')
    check_version(document, newest)


def check_version(document: Fields, newest: int) -> None:
    if (version := document.required("version", read_version)) > newest:
        raise RefusalError(ReplayRefusal.NEWER_FORMAT, f"version {version} is after {newest}")
