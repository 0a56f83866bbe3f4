"""Serving documents to print."""

from aiohttp import web

from ringtable.paper.catalogue import PAPERS, read_choices
from ringtable.paper.document import content_policy
from ringtable.server.context import GATE, solver_for


async def printable(request: web.Request) -> web.Response:
    """The query holds the choices. Only our own page may frame the result, as its preview."""
    if (kind := PAPERS.get(request.match_info["paper"])) is None:
        raise web.HTTPNotFound
    address = request.app[GATE].admit(request)
    paper = read_choices(kind, request.query.items())
    with solver_for(request, address) as solver:
        body = await solver.run(paper.html)
    policy = f"{content_policy()}; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    headers = {"Content-Security-Policy": policy}
    return web.Response(body=body, content_type="text/html", charset="utf-8", headers=headers)
