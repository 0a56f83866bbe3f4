"""Serving documents to print."""

from aiohttp import web

from ringtable.paper.catalogue import PAPERS, read_choices
from ringtable.paper.document import content_policy
from ringtable.server.context import SERVICES


async def printable(request: web.Request) -> web.Response:
    """The query holds the choices. Only our own page may frame the result, as its preview."""
    if (kind := PAPERS.get(request.match_info["paper"])) is None:
        raise web.HTTPNotFound
    paper = read_choices(kind, request.query.items())
    body = await request.app[SERVICES].study_workers.run(paper.html, for_people=True)
    policy = f"{content_policy()}; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    headers = {"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff"}
    return web.Response(body=body, content_type="text/html", charset="utf-8", headers=headers)
