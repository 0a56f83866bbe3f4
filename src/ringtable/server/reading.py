"""Reading JSON from a client, within the limits of size and nesting."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from ringtable import limits
from ringtable.tables.base import Refusal, RefusalError

T = TypeVar("T")

_MOST_PIECES = 262_144  # More fit only beside a file, and would take long to look through.
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read_json(data: bytes, decode: Callable[[bytes], T], max_bytes: int) -> T:
    """Raises RefusalError."""
    if len(data) > max_bytes:
        raise too_big(max_bytes)
    try:
        message = decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    except RecursionError as error:
        raise _too_deep() from error
    if (opened := data.count(b"[") + data.count(b"{")) > limits.MAX_NESTING:
        if opened + data.count(b'"') > _MOST_PIECES:
            raise RefusalError(Refusal.TOO_BIG, "too many values")
        if _nests_too_deep(data):
            raise _too_deep()
    return message


def too_big(max_bytes: int) -> RefusalError:
    return RefusalError(Refusal.TOO_BIG, f"at most {max_bytes:,} bytes")


def _too_deep() -> RefusalError:
    return RefusalError(Refusal.MALFORMED, f"nested deeper than {limits.MAX_NESTING} levels")


def _nests_too_deep(valid_json: bytes) -> bool:
    """Only a field that we do not know, and skip, can."""
    unescaped = valid_json.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.split(b'"')[::2])
    brackets = outside_strings.translate(_ONE_KIND_OF_BRACKET, _ALL_BUT_BRACKETS)
    for _ in range(limits.MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)
