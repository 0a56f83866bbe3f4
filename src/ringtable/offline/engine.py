"""All that the page asks of the worker that holds its tables."""

import asyncio
from random import Random

import msgspec

from ringtable.core.clock import Clock, SystemClock
from ringtable.core.refusals import RefusalError
from ringtable.games import GAMES
from ringtable.live.connection import Connection
from ringtable.live.decoding import refusal_for
from ringtable.live.live_table import LiveTable
from ringtable.live.reader import MessageReader, Traffic
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.offline.page import Page
from ringtable.offline.requests import answer
from ringtable.offline.searches import PageSearches
from ringtable.offline.store import PageStore
from ringtable.store.interface import StoreError
from ringtable.tables.codes import DEVICE_ALPHABET
from ringtable.tables.protocol import PROTOCOL_VERSION, Goodbye, Hello, Welcome, encode, token_key


class _PageConnection(Connection):
    def __init__(
        self, page: Page, socket: int, hello: Hello, table: LiveTable, services: Services
    ) -> None:
        super().__init__(token_key(hello.token), services.network_clock)
        self.table = table
        self.reader = MessageReader(self, table, Traffic(), services)
        self._page = page
        self._socket = socket

    def send_json(self, message: bytes) -> None:
        self._page.send(self._socket, message.decode())

    def send_ping(self) -> None:
        """No network lies between, so the player is there."""
        asyncio.get_running_loop().call_soon(self.table.hear, self)

    def disconnect(self) -> None:
        self._page.disconnect(self._socket)


class Engine:
    """The page numbers its requests and sockets."""

    def __init__(self, page: Page, clock: Clock | None = None, rng: Random | None = None) -> None:
        self._page = page
        self._services = Services(
            GAMES,
            PageStore(page),
            clock or SystemClock(),
            rng or Random(),
            # The page has two workers for searches, so an analysis always leaves one free.
            bot_searches=PageSearches(page, 2),
            analysis_searches=PageSearches(page, 1),
            alphabet=DEVICE_ALPHABET,
        )
        self._registry = TableRegistry(self._services)
        self._requests: dict[int, asyncio.Task[object]] = {}
        self._sockets: dict[int, _PageConnection] = {}

    async def request(self, number: int, address: str, body: str) -> str:
        """As JSON: the `answer` or the `refusal`, or null once it is cancelled."""
        asked = answer(self._services, self._registry, address, body.encode())
        self._requests[number] = asyncio.create_task(asked)
        try:
            return encode({"answer": await self._requests[number]}).decode()
        except asyncio.CancelledError:
            return "null"
        except Exception as error:
            return encode({"refusal": refusal_for(error)}).decode()
        finally:
            del self._requests[number]

    def cancel(self, number: int) -> None:
        if number in self._requests:
            self._requests[number].cancel()

    async def open(self, socket: int, code: str, greeting: str) -> None:
        """The page waits for this before it sends anything else on the socket."""
        hello = msgspec.json.decode(greeting, type=Hello)
        try:
            table = await self._registry.find(code)
        except StoreError as error:
            self._page.send(socket, encode(Goodbye("not-stored", str(error))).decode())
            return
        if table is None:
            self._page.send(socket, encode(Goodbye("no-such-table")).decode())
            return
        connection = _PageConnection(self._page, socket, hello, table, self._services)
        self._sockets[socket] = connection
        connection.send(Welcome(PROTOCOL_VERSION, code, join_url=""))
        table.attach(connection)
        table.note_attention(connection, looking=hello.looking)

    def receive(self, socket: int, message: str) -> None:
        if connection := self._sockets.get(socket):
            connection.table.hear(connection)
            try:
                connection.reader.read(message.encode())
            except RefusalError:
                connection.disconnect()

    def close(self, socket: int) -> None:
        if connection := self._sockets.pop(socket, None):
            connection.table.detach(connection)

    def unload(self, code: str) -> None:
        """Another tab has taken the table over."""
        self._registry.unload(code)
