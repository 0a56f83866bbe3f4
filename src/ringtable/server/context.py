"""What request handlers share."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

import msgspec
from aiohttp import web

from ringtable import limits
from ringtable.server.addresses import Reach
from ringtable.server.gate import Gate
from ringtable.server.reading import read_json, too_big
from ringtable.server.registry import Registry
from ringtable.server.services import Services
from ringtable.server.visitors import Visitor
from ringtable.server.workers import Workers
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.codes import tidy_code

REGISTRY = web.AppKey("registry", Registry)
SERVICES = web.AppKey("services", Services)
REACH = web.AppKey("reach", Reach)
GATE = web.AppKey("gate", Gate)

T = TypeVar("T")


def table_code(request: web.Request) -> str:
    return tidy_code(request.match_info["code"])


def join_url(request: web.Request, code: str) -> str:
    reach = request.app[REACH]
    return f"{reach.url_for_phones(Visitor.of(request, reach).scheme, request.host)}/t/{code}"


async def read_body(request: web.Request, kind: type[T], max_bytes: int) -> T:
    """Raises RefusalError."""
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            body = await request.clone(client_max_size=max_bytes + 1).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise too_big(max_bytes) from error
    except TimeoutError as error:
        raise RefusalError(Refusal.MALFORMED, "the request never ended") from error
    return read_json(body, lambda data: msgspec.json.decode(data, type=kind), max_bytes)


class Solver(NamedTuple):
    workers: Workers
    behind: int

    async def run(self, work: Callable[[], T]) -> T:
        return await self.workers.run(work, for_people=True, behind=self.behind)


@contextmanager
def solver_for(request: web.Request, address: str, size: int = 0) -> Iterator[Solver]:
    """A place in the queue, for work that holds `size` bytes. Raises RefusalError."""
    places = min(1 + size // limits.BYTES_A_SEARCH, limits.MAX_SEARCHES_AN_ADDRESS)
    with request.app[GATE].searches.hold(address, places) as earlier:
        yield Solver(request.app[SERVICES].study_workers, earlier)
