"""Opening a table, its QR code, and the replay files of its past games."""

from functools import partial

from aiohttp import web

from ringtable.core import limits
from ringtable.core.refusals import RefusalError, ReplayRefusal
from ringtable.server.context import (
    LIMITER,
    SERVICES,
    STORE,
    TABLES,
    join_url,
    requested_code,
    search_place,
)
from ringtable.server.http.bodies import read_body
from ringtable.server.http.responses import json_response
from ringtable.server.workers import jobs
from ringtable.server.workers.queue import Lane
from ringtable.tables.codes import gathering_of


async def create_table(request: web.Request) -> web.Response:
    address = request.app[LIMITER].admit(request)
    decode = request.app[SERVICES].games.decode_new_table
    new_table = await read_body(request, decode, limits.MAX_MESSAGE_BYTES)
    request.app[LIMITER].note_new_table(address)
    return json_response({"code": await request.app[TABLES].create(new_table)}, 201)


async def qr_code(request: web.Request) -> web.Response:
    """Of any code, so that it tells nobody which ones exist."""
    address = request.app[LIMITER].admit(request)
    link = join_url(request, requested_code(request))
    with search_place(request, address, Lane.QUICK) as place:
        body = await place.share(partial(jobs.draw_qr_code, link), ascii(link).encode())
    return web.Response(body=body, content_type="image/svg+xml")


async def replay_file(request: web.Request) -> web.Response:
    """From the store alone, so that looking at a replay loads no table."""
    address = request.app[LIMITER].admit(request)
    code, number = requested_code(request), int(request.match_info["number"])
    # A gathering's tables are for its members alone.
    exists = not gathering_of(code) and await request.app[STORE].has(code)
    request.app[LIMITER].note_code(address, exists=exists)
    if not exists:
        raise RefusalError(ReplayRefusal.NO_SUCH_GAME, "no table has that code")
    games, load = request.app[SERVICES].games, request.app[STORE].loader(code)
    with search_place(request, address, Lane.LONG) as place:
        body = await place.run(partial(jobs.load_replay, games, load, number))
    headers = {"Content-Disposition": f'attachment; filename="ringtable-{code}-{number}.json"'}
    return web.Response(body=body, content_type="application/json", headers=headers)
