"""Decoding JSON from a client."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from ringtable.core.refusals import Refusal, RefusalError

T = TypeVar("T")


def read_json(data: bytes, decode: Callable[[bytes], T], max_bytes: int) -> T:
    """Raises RefusalError."""
    if len(data) > max_bytes:
        raise too_big(max_bytes)
    try:
        return decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    except RecursionError as error:
        raise RefusalError(Refusal.MALFORMED, "nested too deeply") from error


def too_big(max_bytes: int) -> RefusalError:
    return RefusalError(Refusal.TOO_BIG, f"at most {max_bytes:,} bytes")
