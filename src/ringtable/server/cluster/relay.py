"""Passing a socket or a request on to the node that holds its log, in the visitor's name."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus

import aiohttp
from aiohttp import WSCloseCode, WSMsgType, web

from ringtable.core.refusals import Refusal
from ringtable.server.access.visitors import Visitor
from ringtable.server.cluster.routing import CLUSTER, at_holder
from ringtable.server.context import OUTBOX, SERVER_ADDRESS, SERVICES
from ringtable.server.sockets.connection import SocketConnection
from ringtable.store.interface import Holder
from ringtable.tables.protocol import Hello, encode

_ASKED_HEADERS = ("Host", "Authorization")
_ANSWERED_HEADERS = ("Content-Type", "Content-Disposition")

_Handler = Callable[[web.Request], Awaitable[web.Response]]


def relayed(handler: _Handler) -> _Handler:
    """For a request without a body that needs its log in memory."""

    async def handle(request: web.Request) -> web.Response:
        return await at_holder(request, partial(handler, request), partial(_ask, request))

    return handle


async def relay_socket(
    request: web.Request, socket: web.WebSocketResponse, hello: Hello, holder: Holder
) -> bool | None:
    """Until either side closes. None if the holder has said nothing. Raises ClientError."""
    peers, connection = request.app[CLUSTER].peers, None
    async with peers.while_alive(holder):
        url, headers = holder.url + request.raw_path, _headers(request, holder)
        upstream = await peers.http.ws_connect(url, headers=headers, autoping=False, max_msg_size=0)
        try:
            await upstream.send_frame(encode(hello), WSMsgType.TEXT)
            first = await upstream.receive()
            if first.type is not WSMsgType.TEXT or request.transport is None:
                return None
            clock, outbox = request.app[SERVICES].network_clock, request.app[OUTBOX]
            connection = SocketConnection("", clock, socket, request.transport, outbox)
            connection.send_json(first.data.encode())
            await _until_one_ends(_pass_down(upstream, connection), _pass_up(socket, upstream))
            if upstream.close_code == WSCloseCode.OK:  # After a goodbye, which has to arrive.
                await socket.close()
        finally:
            with suppress(TimeoutError):
                async with asyncio.timeout(0):  # Only tells it: a frozen node would not answer.
                    await upstream.close()
    if connection is None:
        return None
    if not socket.closed:
        connection.disconnect()
    return True


async def _ask(request: web.Request, holder: Holder) -> web.Response | None:
    peers = request.app[CLUSTER].peers
    url, headers = holder.url + request.raw_path, _headers(request, holder)
    async with (
        peers.while_alive(holder),
        peers.http.request(request.method, url, headers=headers) as answer,
    ):
        if answer.status == HTTPStatus.MISDIRECTED_REQUEST:
            answer.raise_for_status()
        body = await answer.read()
        if answer.ok or Refusal.NOT_STORED.encode() not in body:
            kept = {
                name: answer.headers[name] for name in _ANSWERED_HEADERS if name in answer.headers
            }
            return web.Response(status=answer.status, body=body, headers=kept)
    return None


def _headers(request: web.Request, holder: Holder) -> dict[str, str]:
    """Without the Origin, which this node has checked."""
    asked = {name: request.headers[name] for name in _ASKED_HEADERS if name in request.headers}
    return asked | Visitor.of(request, request.app[SERVER_ADDRESS]).relay_headers(holder.secret)


async def _until_one_ends(*directions: Awaitable[None]) -> None:
    tasks = [*map(asyncio.ensure_future, directions)]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _pass_down(
    upstream: aiohttp.ClientWebSocketResponse, connection: SocketConnection
) -> None:
    """Pings too, so that the holder hears of the phone's silence, not of this node's."""
    async for frame in upstream:
        if frame.type is WSMsgType.TEXT:
            connection.send_json(frame.data.encode())
        elif frame.type is WSMsgType.PING:
            connection.send_ping()


async def _pass_up(
    socket: web.WebSocketResponse, upstream: aiohttp.ClientWebSocketResponse
) -> None:
    async for frame in socket:
        if frame.type is WSMsgType.TEXT:
            await upstream.send_str(frame.data)
        elif frame.type is WSMsgType.BINARY:
            await upstream.send_bytes(frame.data)
        elif frame.type in (WSMsgType.PING, WSMsgType.PONG):
            await upstream.pong()
            if frame.type is WSMsgType.PING:
                await socket.pong(frame.data)
