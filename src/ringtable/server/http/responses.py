"""JSON answers over HTTP, refusals in their place, and the headers that every answer has."""

from aiohttp import web
from aiohttp.typedefs import Handler

from ringtable.core.refusals import Refusal, ReplayRefusal
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.live.decoding import refusal_for
from ringtable.server.context import TRAFFIC
from ringtable.tables.protocol import Refused, encode

_STATUSES: dict[str, int] = {
    GatheringRefusal.NO_TOKEN: 401,
    GatheringRefusal.NOT_LEADER: 403,
    Refusal.WRONG_ORIGIN: 403,
    GatheringRefusal.NO_SUCH_GATHERING: 404,
    ReplayRefusal.NO_SUCH_GAME: 404,
    ReplayRefusal.STILL_RUNNING: 409,
    Refusal.TOO_BIG: 413,
    Refusal.TOO_FAST: 429,
    Refusal.TOO_MANY_GUESSES: 429,
    Refusal.TOO_MANY_TABLES: 429,
    Refusal.SERVER_FAULT: 500,
    Refusal.BUSY: 503,
    Refusal.NOT_STORED: 503,
    Refusal.TOOK_TOO_LONG: 503,
}
_USUAL_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",  # A page's address holds its table's code.
    "X-Content-Type-Options": "nosniff",
}


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(body=encode(body), status=status, content_type="application/json")


async def add_usual_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Server"] = "Ringtable"
    if response.status >= 400:  # Such as an asset that a rebuild has taken away for a moment.
        response.headers["Cache-Control"] = "no-store"
    if response.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    for name, value in _USUAL_HEADERS.items():
        response.headers.setdefault(name, value)


@web.middleware
async def answer_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPException:
        raise
    except (web.RequestPayloadError, ConnectionError) as error:
        refused = Refused(None, Refusal.MALFORMED, str(error))
    except Exception as error:
        refused = refusal_for(error)
    request.app[TRAFFIC].refusals[refused.reason] += 1
    return json_response(refused, _STATUSES.get(refused.reason, 400))
