"""JSON answers over HTTP, and refusals in their place."""

import logging
from collections.abc import Awaitable, Callable

import msgspec
from aiohttp import web

from ringtable.store.interface import StoreError
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.protocol import Refused, encode

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)

log = logging.getLogger(__name__)


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(body=encode(body), status=status, content_type="application/json")


@web.middleware
async def answer_refusals(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    try:
        return await handler(request)
    except UNREADABLE as error:
        return json_response(Refused(None, Refusal.MALFORMED, str(error)), 400)
    except RefusalError as refusal:
        return json_response(Refused(None, refusal.reason, refusal.detail), 400)
    except StoreError as error:
        log.error("%s", error)
        return json_response(Refused(None, Refusal.NOT_STORED), 503)
