"""Serving the replay files of a table's past games."""

from functools import partial

from aiohttp import web

from ringtable.server.context import GATE, SERVICES, solver_for, table_code
from ringtable.tables.replays import write_replay


async def replay_file(request: web.Request) -> web.Response:
    """From the store alone, so that looking at a replay wakes no table."""
    address = request.app[GATE].admit(request)
    code, number = table_code(request), int(request.match_info["number"])
    log = await request.app[SERVICES].store.load(code)
    request.app[GATE].note_code(address, exists=bool(log))
    # A long evening's log takes too long to fold for the event loop.
    with solver_for(request, address, sum(map(len, log))) as solver:
        body = await solver.run(partial(write_replay, log, number))
    headers = {"Content-Disposition": f'attachment; filename="ringtable-{code}-{number}.json"'}
    return web.Response(body=body, content_type="application/json", headers=headers)
