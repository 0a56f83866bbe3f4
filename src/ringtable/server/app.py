"""The routes, and the application that holds them."""

import io
import logging

import msgspec
import segno
from aiohttp import web

from ringtable.server.addresses import Reach
from ringtable.server.context import REACH, REGISTRY, join_url, table_code
from ringtable.server.pages import Pages
from ringtable.server.registry import Registry
from ringtable.server.services import Services
from ringtable.server.sockets import MAX_MESSAGE_BYTES, table_socket
from ringtable.store.interface import StoreError
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.protocol import NewTable, Refused, encode, json_schema

log = logging.getLogger(__name__)


def create_app(services: Services, reach: Reach) -> web.Application:
    app = web.Application(client_max_size=MAX_MESSAGE_BYTES)
    app[REGISTRY] = Registry(services)
    app[REACH] = reach
    app.on_shutdown.append(_close_tables)
    pages = Pages()
    app.add_routes(
        [
            web.get("/", pages.home),
            web.get("/assets/{name}", pages.asset),
            web.get("/healthz", _health),
            web.get("/api/schema", _schema),
            web.post("/api/tables", _create_table),
            web.get("/t/{code:[^/]{1,16}}", pages.table),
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
    return _json(json_schema())


async def _create_table(request: web.Request) -> web.Response:
    try:
        wish = msgspec.json.decode(await request.read(), type=NewTable)
        code = await request.app[REGISTRY].create(wish)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        return _json(Refused(None, Refusal.MALFORMED, str(error)), 400)
    except RefusalError as refusal:
        return _json(Refused(None, refusal.reason, refusal.detail), 400)
    except StoreError as error:
        log.error("%s", error)
        return _json(Refused(None, Refusal.NOT_STORED), 503)
    return _json({"code": code}, 201)


async def _qr_code(request: web.Request) -> web.Response:
    image = io.BytesIO()
    code = segno.make_qr(join_url(request, table_code(request)))
    code.save(image, kind="svg", border=3, light="white", omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")


def _json(body: object, status: int = 200) -> web.Response:
    return web.Response(body=encode(body), status=status, content_type="application/json")
