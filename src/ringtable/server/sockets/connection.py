"""A WebSocket as a live table's connection.

Frames go straight to the transport. aiohttp would write and await each by itself, which is slower.
"""

import asyncio

from aiohttp import web

from ringtable.core.clock import Clock
from ringtable.live.connection import Connection

MAX_UNSENT_BYTES = 262_144

_TEXT = b"\x81"
_PING = b"\x89"


def _frame(opcode: bytes, payload: bytes) -> bytes:
    """As RFC 6455 has it."""
    size = len(payload)
    if size < 126:
        return opcode + size.to_bytes(1) + payload
    if size < 65_536:
        return opcode + b"\x7e" + size.to_bytes(2) + payload
    return opcode + b"\x7f" + size.to_bytes(8) + payload


class Outbox:
    """Writes to each socket once a turn of the loop, so a state and its answer share a packet."""

    def __init__(self) -> None:
        self._unsent: dict[SocketConnection, bytes] = {}
        self._last_payload: bytes | None = None
        self._last_frame = b""

    def add(self, connection: "SocketConnection", opcode: bytes, payload: bytes) -> None:
        if payload is not self._last_payload:  # A state is framed once for all its sockets.
            self._last_payload, self._last_frame = payload, _frame(opcode, payload)
        unsent, frame = self._unsent, self._last_frame
        if not unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        unsent[connection] = unsent[connection] + frame if connection in unsent else frame

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for connection, frames in unsent.items():
            transport = connection.transport
            if connection.socket.closed or transport.is_closing():
                continue
            if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                connection.disconnect()
            else:
                transport.write(frames)


class SocketConnection(Connection):
    def __init__(
        self,
        key: str,
        network_clock: Clock,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        outbox: Outbox,
    ) -> None:
        super().__init__(key, network_clock)
        self.socket = socket
        self.transport = transport
        self._outbox = outbox

    def send_json(self, message: bytes) -> None:
        self._outbox.add(self, _TEXT, message)

    def send_ping(self) -> None:
        self._outbox.add(self, _PING, b"")

    def disconnect(self) -> None:
        self.transport.abort()
