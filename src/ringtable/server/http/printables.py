"""Serving documents to print."""

from aiohttp import web

from ringtable.server.context import LIMITER, SERVICES, search_place
from ringtable.server.workers.queue import Lane
from ringtable.studies.printable import read_choices

_POLICY = "{}; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"


async def printable(request: web.Request) -> web.Response:
    """The query holds the choices. Only our own page may frame the result, as its preview."""
    if (kind := request.app[SERVICES].games.printables.get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    address = request.app[LIMITER].admit(request)
    document = read_choices(kind.document, request.query.items())
    with search_place(request, address, Lane.SEARCH) as place:
        body = await place.share(document.html)
    headers = {"Content-Security-Policy": _POLICY.format(kind.content_policy())}
    return web.Response(body=body, content_type="text/html", charset="utf-8", headers=headers)
