"""Decoding what a client sends, and the answer when that fails."""

import logging
from collections.abc import Callable
from typing import TypeVar

import msgspec

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.store.interface import StoreError
from ringtable.tables.protocol import Refused

T = TypeVar("T")

log = logging.getLogger(__name__)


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


def refusal_for(error: Exception) -> Refused:
    """Logs what is not the client's fault."""
    if isinstance(error, RefusalError):
        return Refused(None, error.reason, error.detail)
    if isinstance(error, msgspec.DecodeError | UnicodeError):
        return Refused(None, Refusal.MALFORMED, str(error))
    if isinstance(error, StoreError):
        log.error("%s", error)
        return Refused(None, Refusal.NOT_STORED)
    log.error("A request has failed.", exc_info=error)
    return Refused(None, Refusal.SERVER_FAULT)
