"""A real server in a process of its own, and clients for it on loopback."""

import asyncio
import re
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiohttp
import msgspec
import psutil

from ringtable.tables.protocol import PROTOCOL_VERSION

_homes = count()


class Server(NamedTuple):
    process: psutil.Process
    port: int
    data: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        """Of all its threads, without the workers that search."""
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        """Resident, with the workers."""
        family = (self.process, *self.process.children())
        return sum(process.memory_info().rss for process in family) / 1e6


@contextmanager
def server(
    module: str = "ringtable", data: Path | None = None, port: int = 0, database: str | None = None
) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        data = data or Path(scratch)
        options = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
        options += ["--trusted-proxy", "127.0.0.1", *(["--database", database] if database else [])]
        command = [sys.executable, "-m", module, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            try:
                lines = (re.search(r"http://[\d.]+:(\d+)", line) for line in process.stdout or ())
                port = next(int(match[1]) for match in lines if match)
                yield Server(psutil.Process(process.pid), port, data)
            finally:
                process.terminate()


@contextmanager
def reserved_port() -> Iterator[int]:
    """Bound but not listening, so that only a server which is told of it can take it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port = holder.getsockname()[1]
        if sys.platform != "linux":  # Elsewhere the server could not bind it as well.
            holder.close()
        yield port


def from_another_home() -> dict[str, str]:
    """A proxy's header for a new address. So many tables from one would meet its limits."""
    return {"X-Forwarded-For": str(IPv4Address("10.0.0.0") + next(_homes))}


class Client:
    def __init__(self, code: str, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.code = code
        self.play: dict[str, Any] = {}
        self._socket = socket
        self._ids = count()
        self._answers: dict[str, asyncio.Future[dict[str, Any]]] = {}
        self._changed = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def join(cls, http: aiohttp.ClientSession, code: str | None = None) -> Self:
        """Without a code, as the host of a new Fringers table."""
        token = secrets.token_hex(16)
        if code is None:
            request_body = {"game": "fringers", "name": "Host", "token": token}
            async with http.post("/api/tables", json=request_body) as response:
                code = str((await response.json())["code"])
        socket = await http.ws_connect(f"/t/{code}/socket")
        await socket.send_json({"type": "hello", "protocol": PROTOCOL_VERSION, "token": token})
        client = cls(code, socket)
        await client.send("join", name="Guest")
        await client.send("set-ready", ready=True)
        return client

    async def send(self, kind: str, **fields: object) -> dict[str, Any]:
        command_id = str(next(self._ids))
        answer: asyncio.Future[dict[str, Any]] = asyncio.Future()
        self._answers[command_id] = answer
        await self._socket.send_json({"type": kind, "id": command_id, **fields})
        if (await answer)["type"] == "refused":
            raise RuntimeError(f"{kind} was refused: {answer.result()}")
        return answer.result()

    async def until(self, condition: Callable[[dict[str, Any]], bool]) -> None:
        while not (self.play and condition(self.play)):
            self._changed.clear()
            await self._changed.wait()

    async def _read(self) -> None:
        async for frame in self._socket:
            message = msgspec.json.decode(frame.data)
            if message["type"] == "state":
                self.play = message["play"] or {}
                self._changed.set()
            elif "id" in message:
                self._answers.pop(message["id"]).set_result(message)
