"""The routes, and the application that holds them."""

from aiohttp import web

from ringtable.live.gathering.registry import GatheringRegistry
from ringtable.live.reader import Traffic
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.server import context
from ringtable.server.access.limiter import Limiter
from ringtable.server.addresses import ServerAddress
from ringtable.server.cluster.relay import relayed
from ringtable.server.cluster.routing import CLUSTER, Cluster, refuse_false_relays
from ringtable.server.http import gatherings, printables, studies, tables
from ringtable.server.http.pages import Pages, drop_last_slash
from ringtable.server.http.responses import add_usual_headers, answer_refusals
from ringtable.server.sockets.connection import Outbox
from ringtable.server.sockets.handler import gathering_socket, table_socket
from ringtable.server.workers.queue import SearchQueues
from ringtable.store.interface import Store, StoreError

_CODE = "{code:[^/]{1,16}}"
_REPLAY = "replay/{number:[0-9]{1,6}}"


def create_app(
    services: Services,
    store: Store,
    queues: SearchQueues,
    address: ServerAddress,
    cluster: Cluster | None,
) -> web.Application:
    pages = Pages()
    app = web.Application(middlewares=[answer_refusals, pages.for_unknown_addresses])
    if cluster:
        app[CLUSTER] = cluster
        app.middlewares.append(refuse_false_relays)
    app[context.SERVICES] = services
    app[context.STORE] = store
    app[context.QUEUES] = queues
    app[context.TABLES] = TableRegistry(services)
    app[context.GATHERINGS] = GatheringRegistry(services, store, app[context.TABLES])
    app[context.SERVER_ADDRESS] = address
    app[context.LIMITER] = Limiter(address, services.clock)
    app[context.TRAFFIC] = Traffic()
    app[context.OUTBOX] = Outbox()
    app.on_response_prepare.append(add_usual_headers)
    app.on_shutdown.append(_close_tables)
    views = "|".join(
        ["screen", *(v for plugin in services.games.plugins for v in plugin.table_pages)]
    )
    app.add_routes(
        [
            web.get("/", pages.page),
            web.get("/assets/{name}", pages.asset),
            web.get("/sw.js", pages.service_worker),
            web.get("/healthz", _health),
            web.get("/readyz", _readiness),
            web.get("/api/schema", studies.schema),
            web.post("/api/tables", tables.create_table),
            web.post("/api/gatherings", gatherings.create_gathering),
            web.delete(f"/api/gatherings/{_CODE}", relayed(gatherings.delete_gathering)),
            web.post("/api/studies/{study:.+}", studies.answer_study),
            web.get("/paper/{name:.+}.html", printables.printable),
            *(web.get(f"/{game}/{{page}}", pages.page) for game in services.games.drivers),
            web.get(f"/t/{_CODE}{{slash:/?}}", pages.page),
            web.get(f"/T/{_CODE}{{slash:/?}}", pages.page),
            web.get(f"/t/{_CODE}/{{view:{views}}}", pages.page),
            web.get(f"/t/{_CODE}/{_REPLAY}", pages.page),
            web.get(f"/t/{_CODE}/{_REPLAY}.json", tables.replay_file),
            web.get(f"/t/{_CODE}/socket", table_socket),
            web.get(f"/t/{_CODE}/qr.svg", tables.qr_code),
            web.get("/schools", pages.page),
            web.get(f"/{{g:[gG]}}/{_CODE}{{slash:/?}}", pages.page),
            web.get(f"/g/{_CODE}/{{view:screen|cards}}", pages.page),
            web.get(f"/g/{_CODE}/socket", gathering_socket),
            web.get(f"/g/{_CODE}/qr.svg", tables.qr_code),
            web.get(f"/g/{_CODE}/cards.json", relayed(gatherings.cards)),
            web.get(f"/g/{_CODE}/results.csv", relayed(gatherings.results)),
            web.get("/{path:.*[^/]}/", drop_last_slash),
        ]
    )
    return app


async def _close_tables(app: web.Application) -> None:
    """Before aiohttp waits for the last requests, so that the next node need not."""
    if cluster := app.get(CLUSTER):
        cluster.peers.leave()
    await app[context.GATHERINGS].close()
    await app[context.TABLES].close()
    if cluster:
        await cluster.store.leave()


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _readiness(request: web.Request) -> web.Response:
    try:
        await request.app[context.STORE].require_ready()
    except StoreError:
        # Its message names the folder or the database, which is not for the public.
        return web.Response(status=503, text="not ready: moves cannot be stored; see the log")
    return web.Response(text="ready")
