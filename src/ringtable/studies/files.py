"""A file that the page sends with its question."""

from typing import Annotated

from msgspec import Meta

from ringtable.reading.jsontext import MAX_BYTES

FileContent = Annotated[bytes, Meta(max_length=MAX_BYTES)]

# Base64 makes four bytes of three, and the rest of the question needs a little room.
MAX_QUESTION_BYTES = MAX_BYTES * 4 // 3 + 1024
