"""Answering studies, and the schema that describes them and the protocol."""

from functools import cache, partial

import msgspec
from aiohttp import web

from ringtable.plugins.schema import published_schema
from ringtable.server.context import LIMITER, SERVICES, read_body, search_place
from ringtable.server.http.responses import json_response

_cached_schema = cache(published_schema)


async def schema(request: web.Request) -> web.Response:
    request.app[LIMITER].admit(request)
    return json_response(_cached_schema(request.app[SERVICES].games))


async def answer_study(request: web.Request) -> web.Response:
    if (study := request.app[SERVICES].games.studies.get(request.match_info["study"])) is None:
        raise web.HTTPNotFound
    address = request.app[LIMITER].admit(request)
    decode = partial(msgspec.json.decode, type=study.question)
    read = partial(read_body, request, decode, study.max_bytes)
    if not study.searches:
        return json_response(study.run(await read()))
    # The place is taken first, so that large files cannot pile up in memory.
    size = min(request.content_length or study.max_bytes, study.max_bytes)
    with search_place(request, address, size) as run:
        return json_response(await run(partial(study.run, await read())))
