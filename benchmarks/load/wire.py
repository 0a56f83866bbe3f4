"""The least that a WebSocket client can be, so that the server is the slower of the two."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Self, cast

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A
_MASKED, _TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 0x80, 126, 127
_NO_MASK = bytes(4)


class Wire(asyncio.Protocol):
    def __init__(self, on_text: Callable[[bytes], None]) -> None:
        self._on_text = on_text
        self._unread = b""
        self._upgraded: asyncio.Future[None] = asyncio.Future()

    @classmethod
    async def open(
        cls, port: int, path: str, headers: Mapping[str, str], on_text: Callable[[bytes], None]
    ) -> Self:
        loop = asyncio.get_running_loop()
        transport, wire = await loop.create_connection(lambda: cls(on_text), "127.0.0.1", port)
        more = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n{more}"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await wire._upgraded
        return wire

    def send(self, payload: bytes, kind: int = _TEXT) -> None:
        if (size := len(payload)) < _TWO_BYTE_LENGTH:
            head = bytes((kind, _MASKED | size))
        else:
            head = bytes((kind, _MASKED | _TWO_BYTE_LENGTH)) + size.to_bytes(2)
        self._transport.write(head + _NO_MASK + payload)

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded.done():
            head, ended, rest = data.partition(b"\r\n\r\n")
            if not ended:
                self._unread = data
                return
            if b" 101 " not in head:
                self._upgraded.set_exception(ConnectionError(head.decode()))
                return
            self._upgraded.set_result(None)
            data = rest
        while len(data) >= 2:
            start, size = 2, data[1]
            if size >= _TWO_BYTE_LENGTH:
                start = 10 if size == _EIGHT_BYTE_LENGTH else 4
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == _TEXT:
                self._on_text(payload)
            elif kind == _PING:
                self.send(payload, _PONG)
        self._unread = data
