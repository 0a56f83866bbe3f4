"""Answering studies, and the schema that describes them and the protocol."""

from contextlib import ExitStack
from functools import partial

from aiohttp import web

from ringtable.core.refusals import RefusalError
from ringtable.server.context import LIMITER, SERVICES, search_place
from ringtable.server.http.bodies import read_pieces, skip_body
from ringtable.server.workers import jobs
from ringtable.server.workers.queue import Lane
from ringtable.studies.study import Study


async def schema(request: web.Request) -> web.Response:
    address = request.app[LIMITER].admit(request)
    with search_place(request, address, Lane.QUICK) as place:
        body = await place.share(partial(jobs.write_schema, request.app[SERVICES].games))
    return web.Response(body=body, content_type="application/json")


async def answer_study(request: web.Request) -> web.Response:
    if (study := request.app[SERVICES].games.studies.get(request.match_info["study"])) is None:
        raise web.HTTPNotFound
    address = request.app[LIMITER].admit(request)
    # The place is taken first, so that large files cannot pile up in memory.
    size = min(request.content_length or study.max_bytes, study.max_bytes)
    with ExitStack() as stack:
        try:
            place = stack.enter_context(search_place(request, address, _lane_of(study), size))
        except RefusalError:
            await skip_body(request, study.max_bytes)
            raise
        pieces = await read_pieces(request, study.max_bytes)
        job = partial(jobs.answer_study, study, pieces)
        # A file holds people's names, so nothing of it is kept.
        body = await (place.run(job) if study.takes_file else place.share(job, b"".join(pieces)))
    return web.Response(body=body, content_type="application/json")


def _lane_of(study: Study) -> Lane:
    if study.is_long or study.takes_file:
        return Lane.LONG
    return Lane.SEARCH if study.searches else Lane.QUICK
