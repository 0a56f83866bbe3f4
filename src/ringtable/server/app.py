"""The routes, and the application that holds them."""

import io

import msgspec
import segno
from aiohttp import web

from ringtable.server.addresses import Reach
from ringtable.server.answers import answer_refusals, json_response
from ringtable.server.context import REACH, REGISTRY, SERVICES, join_url, table_code
from ringtable.server.pages import Pages
from ringtable.server.paper import printable
from ringtable.server.registry import Registry
from ringtable.server.replays import replay_file
from ringtable.server.services import Services
from ringtable.server.sockets import MAX_MESSAGE_BYTES, table_socket
from ringtable.server.studies import answer_study
from ringtable.studies.catalogue import json_schema
from ringtable.tables.protocol import NewTable


def create_app(services: Services, reach: Reach) -> web.Application:
    app = web.Application(client_max_size=MAX_MESSAGE_BYTES, middlewares=[answer_refusals])
    app[SERVICES] = services
    app[REGISTRY] = Registry(services)
    app[REACH] = reach
    app.on_shutdown.append(_close_tables)
    pages = Pages()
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
        ]
    )
    return app


async def _close_tables(app: web.Application) -> None:
    await app[REGISTRY].close()


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _schema(request: web.Request) -> web.Response:
    return json_response(json_schema())


async def _create_table(request: web.Request) -> web.Response:
    wish = msgspec.json.decode(await request.read(), type=NewTable)
    return json_response({"code": await request.app[REGISTRY].create(wish)}, 201)


async def _qr_code(request: web.Request) -> web.Response:
    image = io.BytesIO()
    code = segno.make_qr(join_url(request, table_code(request)))
    code.save(image, kind="svg", border=3, light="white", omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")
