"""One open socket. Sending never waits, so a slow phone holds nobody up."""

import asyncio

from aiohttp import web

from ringtable.tables.protocol import ServerMessage, encode

MAX_UNSENT_BYTES = 262_144

_WHOLE_TEXT_FRAME = b"\x81"
_EMPTY_PING = b"\x89\x00"


def frame(message: ServerMessage) -> bytes:
    """As RFC 6455 has it. aiohttp would frame it anew for each socket, and await each."""
    payload = encode(message)
    size = len(payload)
    if size < 126:
        length = size.to_bytes(1)
    elif size < 65_536:
        length = b"\x7e" + size.to_bytes(2)
    else:
        length = b"\x7f" + size.to_bytes(8)
    return _WHOLE_TEXT_FRAME + length + payload


class Post:
    """Writes to all sockets in one go, so that a state and its answer share a packet."""

    def __init__(self) -> None:
        self._unsent: dict[Screen, bytes] = {}

    def add(self, screen: "Screen", framed: bytes) -> None:
        unsent = self._unsent
        if not unsent:
            asyncio.get_running_loop().call_soon(self._deliver)
        unsent[screen] = unsent[screen] + framed if screen in unsent else framed

    def _deliver(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for screen, framed in unsent.items():
            transport = screen.transport
            if screen.socket.closed or transport.is_closing():
                continue
            if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
                screen.cut_off()
            else:
                transport.write(framed)


class Screen:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, key: str, post: Post
    ) -> None:
        self.socket = socket
        self.transport = transport
        self.key = key
        self.member: int | None = None
        self.heard_at = 0
        """On the table's clock, like `looked_away_at`."""
        self.looked_away_at: int | None = None
        self.is_silent = False
        """It has left a ping unanswered for too long, though its socket may still be open."""
        self.pinged_at: float | None = None
        """On the event loop's clock: the first ping since anything was heard."""
        self._post = post

    def send(self, message: ServerMessage) -> None:
        self._post.add(self, frame(message))

    def ping(self) -> None:
        self.pinged_at = self.pinged_at or asyncio.get_running_loop().time()
        self._post.add(self, _EMPTY_PING)

    def cut_off(self) -> None:
        """The client connects again, and gets the table as it is then."""
        self.transport.abort()
