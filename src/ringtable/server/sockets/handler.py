"""The WebSocket of a table or a gathering: the hello and the goodbye."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from aiohttp import WSCloseCode, WSMsgType, web

from ringtable.core import limits
from ringtable.core.refusals import RefusalError
from ringtable.live.decoding import read_json
from ringtable.live.reader import MessageReader
from ringtable.plugins.game_set import GameSet
from ringtable.server.cluster.relay import relay_socket
from ringtable.server.cluster.routing import at_holder
from ringtable.server.context import LIMITER, OUTBOX, SERVICES, TRAFFIC, follow_join_url
from ringtable.server.garbage import break_cycle
from ringtable.server.sockets.admission import Admission, admit_to_gathering, admit_to_table
from ringtable.server.sockets.connection import SocketConnection
from ringtable.server.sockets.heartbeat import Heartbeat
from ringtable.server.sockets.shortcut import Listener, Shortcut
from ringtable.store.interface import StoreAwayError, StoreError
from ringtable.tables import protocol
from ringtable.tables.protocol import PROTOCOL_VERSION, Goodbye, GoodbyeReason, Hello, Welcome

_CLOSING_SECONDS = 2
_NO_UPGRADE = (
    "A socket cannot open, because its request has no Upgrade header. "
    "A proxy must pass the headers Upgrade and Connection on."
)

_Admit = Callable[[web.Request, str, str], Awaitable[Admission | None]]

log = logging.getLogger(__name__)


class _GoodbyeError(Exception):
    def __init__(self, reason: GoodbyeReason, detail: str = "") -> None:
        self.message = Goodbye(reason, detail)


async def table_socket(request: web.Request) -> web.WebSocketResponse:
    return await _socket(request, admit_to_table)


async def gathering_socket(request: web.Request) -> web.WebSocketResponse:
    return await _socket(request, admit_to_gathering)


async def _socket(request: web.Request, admit: _Admit) -> web.WebSocketResponse:
    """Even a socket that is refused opens first, since a page cannot read a failed handshake."""
    limiter = request.app[LIMITER]
    socket = await _open(request)
    try:
        address = limiter.admit(request)
        with limiter.sockets.hold(address):
            hello = await _receive_hello(socket, request.app[SERVICES].games)
            here = partial(_admit_and_serve, request, socket, admit, address, hello)
            await at_holder(request, here, partial(relay_socket, request, socket, hello))
        return socket
    except StoreAwayError:
        # No goodbye, after which a page would stop trying.
        await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
        return socket
    except StoreError as error:
        log.error("%s", error)
        goodbye = Goodbye("not-stored", "the server cannot use its database")
    except RefusalError as refusal:
        goodbye = Goodbye(cast(GoodbyeReason, refusal.reason), refusal.detail)
    except _GoodbyeError as error:
        goodbye = error.message
    request.app[TRAFFIC].refusals[goodbye.reason] += 1
    if not socket.closed:
        await socket.send_frame(protocol.encode(goodbye), WSMsgType.TEXT)
        await socket.close()
    return socket


async def _open(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(
        timeout=_CLOSING_SECONDS,
        autoping=False,  # It would keep pongs from the heartbeat.
        max_msg_size=limits.MAX_FRAME_BYTES,
        compress=False,
    )
    if not socket.can_prepare(request):
        limiter = request.app[LIMITER]
        if "Sec-WebSocket-Key" in request.headers and not limiter.has_warned_of_proxy:
            limiter.has_warned_of_proxy = True
            log.warning(_NO_UPGRADE)
        raise web.HTTPUpgradeRequired(text=_NO_UPGRADE, headers={"Upgrade": "websocket"})
    if request.transport:
        request.transport.set_protocol(Shortcut(request.transport.get_protocol()))
    await socket.prepare(request)
    return socket


async def _receive_hello(socket: web.WebSocketResponse, games: GameSet) -> Hello:
    hello = None
    try:
        frame = await socket.receive(limits.HELLO_SECONDS)
        if frame.type is WSMsgType.TEXT:
            hello = read_json(frame.data.encode(), games.decode_message, limits.MAX_MESSAGE_BYTES)
    except TimeoutError as error:
        raise _GoodbyeError("bad-hello", f"none came in {limits.HELLO_SECONDS} s") from error
    except RefusalError as refusal:
        raise _GoodbyeError("bad-hello", refusal.detail) from refusal
    if not isinstance(hello, Hello):
        raise _GoodbyeError("bad-hello", "the first message must be a hello")
    if hello.protocol != PROTOCOL_VERSION:
        raise _GoodbyeError("wrong-protocol", f"this server speaks protocol {PROTOCOL_VERSION}")
    return hello


async def _admit_and_serve(
    request: web.Request, socket: web.WebSocketResponse, admit: _Admit, address: str, hello: Hello
) -> bool:
    device = protocol.token_key(hello.token)
    if (admission := await admit(request, address, device)) is None:
        raise _GoodbyeError("no-such-table")
    await _serve_connection(request, socket, admission, device, looking=hello.looking)
    return True


async def _serve_connection(
    request: web.Request,
    socket: web.WebSocketResponse,
    admission: Admission,
    device: str,
    *,
    looking: bool,
) -> None:
    if request.transport is None:
        return
    services, live = request.app[SERVICES], admission.live
    connection = SocketConnection(
        device, services.network_clock, socket, request.transport, request.app[OUTBOX]
    )
    connection.key = admission.key
    follow_join_url(
        request, live.code, lambda url: connection.send(Welcome(PROTOCOL_VERSION, live.code, url))
    )
    read = MessageReader(connection, live, request.app[TRAFFIC], services).read
    heartbeat = Heartbeat(connection, live)
    live.attach(connection)
    live.note_attention(connection, looking=looking)
    shortcut = cast(Shortcut, request.transport.get_protocol())
    shortcut.note_received()  # The hello.
    shortcut.listener = Listener(heartbeat.hear, read)
    try:
        async for frame in socket:
            shortcut.note_received()
            heartbeat.hear()
            if frame.type is WSMsgType.TEXT:
                read(frame.data.encode())
            elif frame.type is WSMsgType.BINARY:
                read(frame.data)
            elif frame.type is WSMsgType.PING:
                await socket.pong(frame.data)
    finally:
        shortcut.listener = None
        heartbeat.stop()
        live.detach(connection)
        break_cycle(socket)
