"""What request handlers share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aiohttp import web

from ringtable.core import limits
from ringtable.live.gathering.registry import GatheringRegistry
from ringtable.live.reader import Traffic
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.server.access.limiter import Limiter
from ringtable.server.access.visitors import Visitor
from ringtable.server.addresses import ServerAddress
from ringtable.server.sockets.connection import Outbox
from ringtable.server.workers.place import SearchPlace
from ringtable.server.workers.queue import Lane, SearchQueues
from ringtable.store.interface import Store
from ringtable.tables.codes import gathering_of, tidy_code

TABLES = web.AppKey("tables", TableRegistry)
GATHERINGS = web.AppKey("gatherings", GatheringRegistry)
SERVICES = web.AppKey("services", Services)
SERVER_ADDRESS = web.AppKey("server_address", ServerAddress)
STORE = web.AppKey[Store]("store")
QUEUES = web.AppKey("queues", SearchQueues)
OUTBOX = web.AppKey("outbox", Outbox)
LIMITER = web.AppKey("limiter", Limiter)
TRAFFIC = web.AppKey("traffic", Traffic)


def requested_code(request: web.Request) -> str:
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


@contextmanager
def search_place(
    request: web.Request, address: str, lane: Lane, size: int = 0
) -> Iterator[SearchPlace]:
    """For a job of `size` bytes. Raises RefusalError."""
    places = min(1 + size // limits.BYTES_A_SEARCH, limits.MAX_SEARCHES_AN_ADDRESS)
    queues = request.app[QUEUES].studies
    with request.app[LIMITER].searches[lane].hold(address, places) as earlier:
        yield SearchPlace(request, queues.lanes[lane], earlier, queues.answers)
