"""What request handlers share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from aiohttp import web

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.gathering.registry import GatheringRegistry
from ringtable.live.registry import Registry
from ringtable.live.requests import read_json, too_big
from ringtable.live.services import Services
from ringtable.server.access.limiter import Limiter
from ringtable.server.access.visitors import Visitor
from ringtable.server.addresses import ServerAddress
from ringtable.server.garbage import SocketCollector
from ringtable.server.sockets.connection import Outbox
from ringtable.server.workers.queue import SearchQueues
from ringtable.store.interface import Store
from ringtable.tables.codes import gathering_of, tidy_code

REGISTRY = web.AppKey("registry", Registry)
GATHERINGS = web.AppKey("gatherings", GatheringRegistry)
SERVICES = web.AppKey("services", Services)
SERVER_ADDRESS = web.AppKey("server_address", ServerAddress)
STORE = web.AppKey[Store]("store")
QUEUES = web.AppKey("queues", SearchQueues)
OUTBOX = web.AppKey("outbox", Outbox)
SOCKET_COLLECTOR = web.AppKey("socket_collector", SocketCollector)
LIMITER = web.AppKey("limiter", Limiter)

T = TypeVar("T")


def table_code(request: web.Request) -> str:
    return tidy_code(request.match_info["code"])


def join_url(request: web.Request, code: str) -> str:
    """People come to a gathering's table through the gathering."""
    server_address = request.app[SERVER_ADDRESS]
    scheme = Visitor.of(request, server_address).scheme
    path = f"g/{gathering}" if (gathering := gathering_of(code)) else f"t/{code}"
    return f"{server_address.url_for_phones(scheme, request.host)}/{path}"


def follow_join_url(request: web.Request, code: str, tell: Callable[[str], None]) -> None:
    """Tell it now, and whenever a tunnel changes it while the request's connection lasts."""

    def tell_current() -> None:
        tell(join_url(request, code))

    tell_current()
    tunnel = request.app[SERVER_ADDRESS].tunnel
    if tunnel.local:
        tunnel.listeners.add(tell_current)
        request.task.add_done_callback(lambda _: tunnel.listeners.discard(tell_current))


async def read_body(request: web.Request, decode: Callable[[bytes], T], max_bytes: int) -> T:
    """Raises RefusalError."""
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            body = await request.clone(client_max_size=max_bytes + 1).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise too_big(max_bytes) from error
    except TimeoutError as error:
        raise RefusalError(Refusal.MALFORMED, "the request never ended") from error
    return read_json(body, decode, max_bytes)


@contextmanager
def search_place(
    request: web.Request, address: str, size: int = 0
) -> Iterator[Callable[[Callable[[], Any]], Awaitable[Any]]]:
    """Yields a function that runs a job of `size` bytes in a worker. Raises RefusalError."""
    places = min(1 + size // limits.BYTES_A_SEARCH, limits.MAX_SEARCHES_AN_ADDRESS)
    with request.app[LIMITER].searches.hold(address, places) as earlier:
        yield partial(request.app[QUEUES].studies.run, for_people=True, behind=earlier)
