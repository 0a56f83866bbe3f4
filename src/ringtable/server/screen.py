"""One open socket, with an outbox so that a slow phone holds nobody up."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from ringtable.tables.protocol import ServerMessage, encode

MAX_UNSENT = 256


class Screen:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport | None, key: str
    ) -> None:
        self.key = key
        self.member: int | None = None
        self._socket = socket
        self._transport = transport
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue(MAX_UNSENT)

    def send(self, message: ServerMessage) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, message: bytes) -> None:
        try:
            self._outbox.put_nowait(message)
        except asyncio.QueueFull:
            self.cut_off()

    def cut_off(self) -> None:
        """The client connects again, and gets the table as it is then."""
        if self._transport:
            self._transport.abort()

    async def deliver(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._socket.send_frame(await self._outbox.get(), WSMsgType.TEXT)
