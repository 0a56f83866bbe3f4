"""Answers what the page would otherwise ask a server over HTTP, at the same paths."""

import re
from functools import partial
from urllib.parse import parse_qsl

import msgspec

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.decoding import read_json
from ringtable.live.export import write_replay
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.studies.printable import read_choices


async def answer(services: Services, registry: TableRegistry, address: str, body: bytes) -> object:
    """Raises whatever `refusal_for` turns into a refusal."""
    games, search = services.games, partial(services.bot_searches.run, for_people=True)
    path, _, query = address.partition("?")
    if study := games.studies.get(path.removeprefix("api/studies/")):
        decode = partial(msgspec.json.decode, type=study.question)
        run = partial(study.run, read_json(body, decode, study.max_bytes))
        return await search(run) if study.searches else run()
    if path == "healthz":
        return "ok"
    if path == "api/tables":
        new_table = read_json(body, games.decode_new_table, limits.MAX_MESSAGE_BYTES)
        return {"code": await registry.create(new_table)}
    if replay := re.fullmatch(r"t/(\w+)/replay/(\d+)\.json", path):
        log = await services.store.load(replay[1])
        return msgspec.Raw(await search(partial(write_replay, games, log, int(replay[2]))))
    if printable := games.printables.get(path.removeprefix("paper/").removesuffix(".html")):
        document = read_choices(printable.document, parse_qsl(query))
        return (await search(document.html)).decode()
    raise RefusalError(Refusal.MALFORMED, f"nothing is at {path}")
