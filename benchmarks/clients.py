"""Clients of tables and gatherings."""

import asyncio
import gc
import secrets
from collections.abc import Callable
from ipaddress import IPv4Address
from itertools import count
from typing import Any, Self, TypeAlias

import aiohttp
import msgspec

from ringtable.tables.protocol import PROTOCOL_VERSION

Message: TypeAlias = dict[str, Any]

_homes = count()


def from_another_home() -> dict[str, str]:
    """A proxy's header for a new address. So many tables from one would meet its limits."""
    return {"X-Forwarded-For": str(IPv4Address("10.0.0.0") + next(_homes))}


def hello(token: str) -> Message:
    return {"type": "hello", "protocol": PROTOCOL_VERSION, "token": token}


def avoid_garbage_pauses() -> None:
    """A pause of the clients would be counted against the server."""
    gc.set_threshold(1_000_000)


class Client:
    def __init__(self, path: str, token: str, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.path = path
        self.token = token
        self.state: Message = {}
        """The latest of each part that it has been told."""
        self.on_state: Callable[[], None] = lambda: None
        self._socket = socket
        self._ids = count()
        self._answers: dict[str, asyncio.Future[Message]] = {}
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @property
    def play(self) -> Message:
        return self.state.get("play") or {}

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, path: str, token: str = "") -> Self:
        client = cls(path, token or secrets.token_hex(16), await http.ws_connect(f"{path}/socket"))
        await client._socket.send_json(hello(client.token))
        await client.until(bool)
        if client.state["type"] == "goodbye":
            raise RuntimeError(f"{path} was refused: {client.state}")
        return client

    @classmethod
    async def join(cls, http: aiohttp.ClientSession, path: str | None = None) -> Self:
        """Without a path, as the host of a new Fringers table."""
        token = secrets.token_hex(16)
        if path is None:
            request_body = {"game": "fringers", "name": "Host", "token": token}
            async with http.post("/api/tables", json=request_body) as response:
                path = f"/t/{(await response.json())['code']}"
        client = await cls.connect(http, path, token)
        await client.send("join", name="Guest")
        await client.send("set-ready", ready=True)
        return client

    async def send(self, kind: str, /, **fields: object) -> None:
        """Raises if it is refused."""
        command_id = str(next(self._ids))
        answer = self._answers[command_id] = asyncio.Future()
        await self._socket.send_json({"type": kind, "id": command_id, **fields})
        if (await answer)["type"] == "refused":
            raise RuntimeError(f"{kind} was refused: {answer.result()}")

    async def until(self, condition: Callable[[Message], object]) -> None:
        """Until its state meets the condition."""
        while not condition(self.state):
            self._changed.clear()
            await self._changed.wait()

    async def until_play(self, condition: Callable[[Message], object]) -> None:
        await self.until(lambda _: self.play and condition(self.play))

    async def _read(self) -> None:
        async for frame in self._socket:
            message = msgspec.json.decode(frame.data)
            if "id" in message:
                self._answers.pop(message["id"]).set_result(message)
            elif message["type"] in ("gathering", "state", "goodbye"):
                self.state |= message
                self.on_state()
                self._changed.set()
