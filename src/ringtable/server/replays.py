"""Serving the replay files of a table's past games."""

from functools import partial

from aiohttp import web

from ringtable.server.answers import json_response
from ringtable.server.context import SERVICES, table_code
from ringtable.tables.base import RefusalError
from ringtable.tables.history import ReplayRefusal
from ringtable.tables.protocol import Refused
from ringtable.tables.replays import write_replay


async def replay_file(request: web.Request) -> web.Response:
    """From the store alone, so that looking at a replay wakes no table."""
    services = request.app[SERVICES]
    code, number = table_code(request), int(request.match_info["number"])
    write = partial(write_replay, await services.store.load(code), number)
    try:
        # A long evening's log takes too long to fold for the event loop.
        body = await services.study_workers.run(write, for_people=True)
    except RefusalError as refusal:
        status = 409 if refusal.reason == ReplayRefusal.STILL_RUNNING else 404
        return json_response(Refused(None, refusal.reason, refusal.detail), status)
    headers = {"Content-Disposition": f'attachment; filename="ringtable-{code}-{number}.json"'}
    return web.Response(body=body, content_type="application/json", headers=headers)
