"""The routes, and the application that holds them."""

import io
from functools import cache

import segno
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from ringtable import limits
from ringtable.server.addresses import Reach
from ringtable.server.answers import add_usual_headers, answer_refusals, json_response
from ringtable.server.context import (
    GATE,
    REACH,
    REGISTRY,
    SERVICES,
    join_url,
    read_body,
    table_code,
)
from ringtable.server.gate import Gate
from ringtable.server.pages import DEEPEST_PAGE, Pages
from ringtable.server.paper import printable
from ringtable.server.registry import Registry
from ringtable.server.replays import replay_file
from ringtable.server.services import Services
from ringtable.server.sockets import table_socket
from ringtable.server.studies import answer_study
from ringtable.studies.catalogue import json_schema
from ringtable.tables.protocol import NewTable

_lasting_schema = cache(json_schema)


def create_app(services: Services, reach: Reach) -> web.Application:
    pages = Pages()
    app = web.Application(middlewares=[answer_refusals, _page_for_wrong_addresses(pages)])
    app[SERVICES] = services
    app[REGISTRY] = Registry(services)
    app[REACH] = reach
    app[GATE] = Gate(reach, services.clock)
    app.on_response_prepare.append(add_usual_headers)
    app.on_shutdown.append(_close_tables)
    app.add_routes(
        [
            web.get("/", pages.page),
            web.get("/assets/{name}", pages.asset),
            web.get("/healthz", _health),
            web.get("/api/schema", _schema),
            web.post("/api/tables", _create_table),
            web.post("/api/studies/{study:.+}", answer_study),
            web.get("/paper/{paper:.+}.html", printable),
            web.get("/fringers/{page}", pages.page),
            web.get("/carousel/{page}", pages.page),
            web.get("/t/{code:[^/]{1,16}}{slash:/?}", pages.page),
            web.get("/T/{code:[^/]{1,16}}{slash:/?}", pages.page),
            web.get("/t/{code:[^/]{1,16}}/{view:screen|ringmaster}", pages.page),
            web.get("/t/{code:[^/]{1,16}}/replay/{number:[0-9]{1,6}}", pages.page),
            web.get("/t/{code:[^/]{1,16}}/replay/{number:[0-9]{1,6}}.json", replay_file),
            web.get("/t/{code:[^/]{1,16}}/socket", table_socket),
            web.get("/t/{code:[^/]{1,16}}/qr.svg", _qr_code),
            web.get("/{path:.*[^/]}/", _drop_last_slash),
        ]
    )
    return app


def _page_for_wrong_addresses(pages: Pages) -> Middleware:
    """A browser gets the page, which says in the reader's language that there is no such one."""

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        has_no_route = isinstance(request.match_info.http_exception, web.HTTPNotFound)
        if not has_no_route or "text/html" not in request.headers.get("Accept", ""):
            return await handler(request)
        if (depth := request.rel_url.raw_path.count("/") - 1) > DEEPEST_PAGE:
            raise web.HTTPFound("../" * depth + "no-such-page")
        response = await pages.page(request)
        response.set_status(404)
        return response

    return middleware


async def _close_tables(app: web.Application) -> None:
    await app[REGISTRY].close()


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _drop_last_slash(request: web.Request) -> web.Response:
    """Relative, so that it holds under any sub-path."""
    address = request.rel_url
    query = f"?{address.raw_query_string}" if address.raw_query_string else ""
    raise web.HTTPFound(f"../{address.raw_parts[-2]}{query}")


async def _schema(request: web.Request) -> web.Response:
    request.app[GATE].admit(request)
    return json_response(_lasting_schema())


async def _create_table(request: web.Request) -> web.Response:
    address = request.app[GATE].admit(request)
    wish = await read_body(request, NewTable, limits.MAX_MESSAGE_BYTES)
    request.app[GATE].note_new_table(address)
    return json_response({"code": await request.app[REGISTRY].create(wish)}, 201)


async def _qr_code(request: web.Request) -> web.Response:
    """Of any code, so that it tells nobody which ones exist."""
    request.app[GATE].admit(request)
    image = io.BytesIO()
    code = segno.make_qr(join_url(request, table_code(request)))
    code.save(image, kind="svg", border=3, light="white", omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")
