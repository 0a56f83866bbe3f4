"""Serves a request here, or at the node that holds its log, whichever that is by now."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

import aiohttp
from aiohttp import web
from aiohttp.typedefs import Handler

from ringtable.server.access.visitors import RELAY_HEADER, is_relayed
from ringtable.server.cluster.peers import Peers
from ringtable.server.context import SERVER_ADDRESS
from ringtable.store.interface import (
    ConflictError,
    HeldElsewhereError,
    Holder,
    NotStoredError,
    SharedStore,
    StoreAwayError,
)

PATIENCE_SECONDS = 6.0
"""Longer than a dead node's lease, and shorter than a page waits for its socket."""
_RETRY_SECONDS = 0.25
_UNREACHABLE_RETRY_SECONDS = 2

T = TypeVar("T")

log = logging.getLogger(__name__)


class Cluster(NamedTuple):
    store: SharedStore
    peers: Peers


CLUSTER = web.AppKey("cluster", Cluster)


async def at_holder(
    request: web.Request,
    here: Callable[[], Awaitable[T]],
    there: Callable[[Holder], Awaitable[T | None]],
) -> T:
    """`there` returns None if that node has let go in the meantime. Raises StoreError."""
    if (cluster := request.app.get(CLUSTER)) is None:
        return await here()
    peers, gives_up_at = cluster.peers, time.monotonic() + PATIENCE_SECONDS
    while True:
        holder, trouble = None, ""
        try:
            cluster.store.require_current()
            return await here()
        except HeldElsewhereError as error:
            holder = error.holder
        except (StoreAwayError, ConflictError, NotStoredError) as error:
            trouble = str(error)
        if holder and RELAY_HEADER in request.headers:
            break  # The node that relays it asks anew, so nothing goes round in circles.
        if holder:
            try:
                if (result := await there(holder)) is not None:
                    return result
            except aiohttp.ClientError as error:
                trouble = (
                    f"The node at {holder.url} is alive, but cannot be reached from here "
                    f"({type(error).__name__}). Give it the right --node-url."
                )
        if peers.is_leaving or request.transport is None:
            break
        if time.monotonic() >= gives_up_at:
            if trouble and trouble != peers.last_trouble:
                peers.last_trouble = trouble
                log.error("%s", trouble)
            break
        if holder and trouble:
            # Seldom, since all the phones of a dead node wait here. Its end cuts the wait short.
            async with peers.while_alive(holder):
                await asyncio.sleep(_UNREACHABLE_RETRY_SECONDS)
        else:
            await asyncio.sleep(_RETRY_SECONDS)
    raise StoreAwayError("No node can serve that table now.")


@web.middleware
async def refuse_false_relays(request: web.Request, handler: Handler) -> web.StreamResponse:
    """From a visitor, or meant for another node, such as an earlier one at this address."""
    if RELAY_HEADER in request.headers and not is_relayed(request, request.app[SERVER_ADDRESS]):
        raise web.HTTPMisdirectedRequest
    return await handler(request)
