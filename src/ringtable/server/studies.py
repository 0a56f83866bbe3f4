"""Answering studies."""

from functools import partial

from aiohttp import web

from ringtable.server.answers import json_response
from ringtable.server.context import GATE, read_body, solver_for
from ringtable.studies.catalogue import STUDIES


async def answer_study(request: web.Request) -> web.Response:
    if (study := STUDIES.get(request.match_info["study"])) is None:
        raise web.HTTPNotFound
    address = request.app[GATE].admit(request)
    read = partial(read_body, request, study.question, study.max_bytes)
    if not study.searches:
        return json_response(study.run(await read()))
    # The place is taken first, so that large files cannot pile up in memory.
    size = min(request.content_length or study.max_bytes, study.max_bytes)
    with solver_for(request, address, size) as solver:
        return json_response(await solver.run(partial(study.run, await read())))
