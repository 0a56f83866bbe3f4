"""Answering studies."""

from functools import partial

import msgspec
from aiohttp import web

from ringtable.server.answers import json_response
from ringtable.server.context import SERVICES
from ringtable.studies.catalogue import STUDIES


async def answer_study(request: web.Request) -> web.Response:
    if (study := STUDIES.get(request.match_info["study"])) is None:
        raise web.HTTPNotFound
    body = await request.clone(client_max_size=study.max_bytes).read()
    work = partial(study.run, msgspec.json.decode(body, type=study.question))
    if not study.searches:
        return json_response(work())
    return json_response(await request.app[SERVICES].study_workers.run(work, for_people=True))
