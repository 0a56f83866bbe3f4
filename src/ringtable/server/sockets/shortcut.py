"""Reads a socket's ordinary frames as they arrive, and leaves all others to aiohttp.

aiohttp queues each frame and wakes a task for it, which is a large part of a move's cost.
"""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, cast

from ringtable.core.limits import MAX_MESSAGE_BYTES
from ringtable.core.refusals import RefusalError

# The first two bytes of a frame that holds a whole message, as RFC 6455 has them.
_TEXT, _PONG = 0x81, 0x8A
_MASKED, _TWO_BYTE_LENGTH = 0x80, 126
_MASK_BYTES = 4


class Listener(NamedTuple):
    hear: Callable[[], None]
    """For every frame."""
    read: Callable[[bytes], None]
    """For every message."""


class Shortcut(asyncio.Protocol):
    """Stands between a transport and aiohttp, from before the first frame."""

    def __init__(self, aiohttp: asyncio.BaseProtocol) -> None:
        self.listener: Listener | None = None
        self._aiohttp = cast(asyncio.Protocol, aiohttp)
        self._queued = 0
        """Frames that wait in aiohttp. No other may overtake them."""
        self._has_given_up = False
        """After a split or unusual frame, only aiohttp knows where the next one starts."""

    def note_received(self) -> None:
        """To be called for each frame that comes out of aiohttp."""
        self._queued -= 1

    def data_received(self, data: bytes) -> None:
        start = 0
        while start < len(data):
            if self._has_given_up or not (payload := _find_payload(data, start)):
                self._has_given_up = True
                self._aiohttp.data_received(data[start:])
                return
            if self._queued or not self._deliver(data[start], _unmask(data, *payload)):
                self._queued += 1
                self._aiohttp.data_received(data[start : payload[1]])
            start = payload[1]

    def _deliver(self, kind: int, payload: bytes) -> bool:
        """False leaves it to aiohttp, which checks UTF-8, and whose task can say goodbye."""
        if not (self.listener and payload.isascii()):
            return False
        self.listener.hear()
        if kind == _TEXT:
            try:
                self.listener.read(payload)
            except RefusalError:
                return False
        return True

    def eof_received(self) -> bool | None:
        return self._aiohttp.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._aiohttp.connection_lost(exc)

    def pause_writing(self) -> None:
        self._aiohttp.pause_writing()

    def resume_writing(self) -> None:
        self._aiohttp.resume_writing()


def _find_payload(data: bytes, start: int) -> tuple[int, int] | None:
    """Where it begins and ends, if the frame is a pong or a small text, and all of it is here."""
    if len(data) < start + 2:
        return None
    kind, size, begin = data[start], data[start + 1] - _MASKED, start + 2 + _MASK_BYTES
    if kind == _TEXT and size == _TWO_BYTE_LENGTH:
        size, begin = int.from_bytes(data[start + 2 : start + 4]), begin + 2
    elif kind not in (_TEXT, _PONG) or not 0 <= size < _TWO_BYTE_LENGTH:
        return None
    end = begin + size
    return (begin, end) if size <= MAX_MESSAGE_BYTES and end <= len(data) else None


def _unmask(data: bytes, begin: int, end: int) -> bytes:
    size = end - begin
    masks = data[begin - _MASK_BYTES : begin] * (size // _MASK_BYTES + 1)
    return (int.from_bytes(data[begin:end]) ^ int.from_bytes(masks[:size])).to_bytes(size)
