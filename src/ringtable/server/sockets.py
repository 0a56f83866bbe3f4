"""A table's WebSocket: the greeting, then commands until the client goes."""

import logging

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from ringtable.server.answers import UNREADABLE
from ringtable.server.context import REGISTRY, SERVICES, join_url, table_code
from ringtable.server.live_table import LiveTable
from ringtable.server.screen import Screen
from ringtable.store.interface import StoreError
from ringtable.tables import protocol
from ringtable.tables.base import Command, CommandId, Refusal
from ringtable.tables.protocol import PROTOCOL_VERSION, Goodbye, Hello, Ping, Pong, Refused, Welcome

MAX_MESSAGE_BYTES = 8_192
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 6

log = logging.getLogger(__name__)
_decode = msgspec.json.Decoder(protocol.ClientMessage).decode


class _AnyCommand(msgspec.Struct):
    id: CommandId


class _GoodbyeError(Exception):
    def __init__(self, reason: protocol.GoodbyeReason, detail: str = "") -> None:
        self.message = Goodbye(reason, detail)


async def table_socket(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False
    )
    await socket.prepare(request)
    try:
        hello = await _receive_hello(socket)
        table = await _find_table(request)
    except _GoodbyeError as goodbye:
        if not socket.closed:
            await socket.send_frame(protocol.encode(goodbye.message), WSMsgType.TEXT)
            await socket.close()
        return socket
    if request.transport is None:
        return socket
    key = protocol.token_key(hello.token)
    screen = Screen(socket, request.transport, key, request.app[SERVICES].post)
    screen.send(Welcome(PROTOCOL_VERSION, table.code, join_url(request, table.code)))
    table.attach(screen)
    try:
        async for frame in socket:
            _handle(frame, screen, table)
    finally:
        table.detach(screen)
    return socket


async def _receive_hello(socket: web.WebSocketResponse) -> Hello:
    try:
        frame = await socket.receive(HELLO_SECONDS)
        hello = _decode(frame.data) if frame.type is WSMsgType.TEXT else None
    except (TimeoutError, *UNREADABLE) as error:
        raise _GoodbyeError("bad-hello", str(error)) from error
    if not isinstance(hello, Hello):
        raise _GoodbyeError("bad-hello", "the first message must be a hello")
    if hello.protocol != PROTOCOL_VERSION:
        raise _GoodbyeError("wrong-protocol", f"this server speaks protocol {PROTOCOL_VERSION}")
    return hello


async def _find_table(request: web.Request) -> LiveTable:
    try:
        table = await request.app[REGISTRY].find(table_code(request))
    except StoreError as error:
        log.error("%s", error)
        raise _GoodbyeError("not-stored", "the server cannot use its database") from error
    if table is None:
        raise _GoodbyeError("no-such-table")
    return table


def _handle(frame: WSMessage, screen: Screen, table: LiveTable) -> None:
    if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
        return
    try:
        message = _decode(frame.data)
    except UNREADABLE as error:
        screen.send(Refused(_id_of(frame.data), Refusal.MALFORMED, str(error)))
        return
    if isinstance(message, Command):
        table.submit(screen, message)
    elif isinstance(message, Ping):
        screen.send(Pong())
    else:
        screen.send(Refused(None, Refusal.MALFORMED, "hello comes only once"))


def _id_of(data: str | bytes) -> str | None:
    """Even a malformed command is answered under its id, if it has one."""
    try:
        return msgspec.json.decode(data, type=_AnyCommand).id
    except UNREADABLE:
        return None
