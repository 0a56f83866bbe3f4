"""Opening a gathering, and what only its leader may fetch or do."""

from functools import partial

import msgspec
from aiohttp import web

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.protocol import NewGathering
from ringtable.live.gathering.live_gathering import LiveGathering
from ringtable.server.context import (
    GATHERINGS,
    LIMITER,
    SERVICES,
    STORE,
    join_url,
    requested_code,
    search_place,
)
from ringtable.server.http.bodies import read_body
from ringtable.server.http.responses import json_response
from ringtable.server.workers import jobs
from ringtable.server.workers.queue import Lane
from ringtable.tables.protocol import token_key

_SEPARATORS = {"comma": ",", "semicolon": ";"}

_decode_new_gathering = msgspec.json.Decoder(NewGathering).decode


async def create_gathering(request: web.Request) -> web.Response:
    address = request.app[LIMITER].admit(request)
    new_gathering = await read_body(request, _decode_new_gathering, limits.MAX_ROSTER_BYTES)
    request.app[LIMITER].note_new_table(address)
    return json_response({"code": await request.app[GATHERINGS].create(new_gathering)}, 201)


async def delete_gathering(request: web.Request) -> web.Response:
    live, _ = await _led_gathering(request)
    await request.app[GATHERINGS].delete(live.code)
    return json_response({"deleted": live.code})


async def results(request: web.Request) -> web.Response:
    live, address = await _led_gathering(request)
    if (separator := _SEPARATORS.get(request.query.get("separator", "comma"))) is None:
        raise RefusalError(Refusal.MALFORMED, f"the separator is {' or '.join(_SEPARATORS)}")
    games, load = request.app[SERVICES].games, request.app[STORE].loader(live.code)
    with search_place(request, address, Lane.LONG) as place:
        body = await place.run(partial(jobs.write_results, games, load, separator))
    headers = {"Content-Disposition": f'attachment; filename="ringtable-{live.code}.csv"'}
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)


async def cards(request: web.Request) -> web.Response:
    """Everybody's, with the leader's first; or that of the `member` in the query."""
    live, address = await _led_gathering(request)
    wanted = request.query.get("member")
    people = [p for p in live.gathering.people.values() if wanted in (None, str(p.id))]
    title, link = live.gathering.leader.name, join_url(request, live.code)
    with search_place(request, address, Lane.SEARCH) as place:
        body = await place.run(partial(jobs.draw_cards, people, title, link))
    return web.Response(body=body, content_type="application/json")


async def _led_gathering(request: web.Request) -> tuple[LiveGathering, str]:
    """With the asker's address. Raises RefusalError for anybody but its leader."""
    address = request.app[LIMITER].admit(request)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.isprintable():
        raise RefusalError(GatheringRefusal.NO_TOKEN, "send Authorization: Bearer TOKEN")
    live = await request.app[GATHERINGS].find(requested_code(request))
    if live and token_key(token.strip()) in live.gathering.leader.devices:
        return live, address
    request.app[LIMITER].note_code(address, exists=live is not None)
    raise RefusalError(GatheringRefusal.NOT_LEADER if live else GatheringRefusal.NO_SUCH_GATHERING)
