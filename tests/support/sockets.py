"""A client written from docs/reference/protocol.md, and a real server for it on loopback."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from ipaddress import ip_network
from itertools import count
from random import Random

import aiohttp

from ringtable.games import GAMES
from ringtable.server.addresses import ServerAddress
from ringtable.server.run import running_server

PATIENCE_SECONDS = 60


def token_of(name):
    return name.ljust(32, "0")


class Client:
    _ids = count()

    def __init__(self, socket):
        self.socket = socket
        self.member = self.room = self.play = self.seq = None
        self.received = []
        self._inbox = asyncio.Queue()
        self._listener = asyncio.create_task(self._listen())

    async def _listen(self):
        """All the time, like a browser: a client that does not read answers no heartbeat."""
        async for frame in self.socket:
            self._inbox.put_nowait(frame)
        self._inbox.put_nowait(None)

    def stop_reading(self):
        self.socket._response.connection.transport.pause_reading()

    async def receive(self):
        frame = await asyncio.wait_for(self._inbox.get(), PATIENCE_SECONDS)
        if frame is None or frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError(f"the socket has closed, with code {self.socket.close_code}")
        message = frame.json()
        self.received.append(message)
        if message["type"] == "identity":
            self.member = message["member"]
        elif message["type"] == "state":
            self.seq, self.play = message["seq"], message["play"]
            self.room = message.get("room", self.room)
        return message

    async def until(self, condition):
        while not condition():
            await self.receive()

    async def send(self, kind, /, **fields):
        """The command's answer."""
        command = {"type": kind, "id": str(next(self._ids)), **fields}
        await self.socket.send_json(command)
        while (message := await self.receive()).get("id") != command["id"]:
            pass
        return message

    async def do(self, kind, /, **fields):
        answer = await self.send(kind, **fields)
        assert answer["type"] == "done", answer


class Site:
    def __init__(self, http, url=None):
        self.http, self.url = http, url

    async def open_table(self, game, name):
        new_table = {"game": game, "name": name, "token": token_of(name)}
        async with self.http.post("/api/tables", json=new_table) as response:
            return (await response.json())["code"]

    async def _greet(self, code, name, headers):
        client = Client(await self.http.ws_connect(f"/t/{code}/socket", headers=headers))
        await client.socket.send_json({"type": "hello", "protocol": 1, "token": token_of(name)})
        return client

    async def knock(self, code, name, headers=None):
        """The reason of the goodbye; or "welcome", and then the socket stays open."""
        client = await self._greet(code, name, headers)
        answer = await client.receive()
        if answer["type"] == "goodbye":
            await client.socket.close()
        return answer.get("reason", answer["type"])

    async def connect(self, code, name, headers=None):
        client = await self._greet(code, name, headers)
        await client.until(lambda: client.room)
        return client

    async def gather(self, game, names):
        """A table at which all are seated and ready. Returns its code and their clients."""
        code = await self.open_table(game, names.split()[0])
        clients = []
        for name in names.split():
            clients.append(await self.connect(code, name))
            await clients[-1].do("join", name=name)
            await clients[-1].do("set-ready", ready=True)
        return code, clients


@asynccontextmanager
async def open_site(data, clock, public_url=None, proxies=(), games=GAMES):
    async with AsyncExitStack() as stack:
        address = ServerAddress("127.0.0.1", public_url, tuple(map(ip_network, proxies)))
        port = await stack.enter_async_context(
            running_server(address, 0, data, clock, Random(1), games=games)
        )
        yield await stack.enter_async_context(site_at(port))


@asynccontextmanager
async def site_at(port):
    connector = aiohttp.TCPConnector(limit=0)
    url = f"http://127.0.0.1:{port}"
    async with aiohttp.ClientSession(url, connector=connector) as http:
        yield Site(http, url)
