"""A request's place in a queue, which it loses when its client goes."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from aiohttp import web

from ringtable.server.workers.answers import SharedAnswers
from ringtable.server.workers.queue import SearchQueue

_CHECK_SECONDS = 0.25

_Job: TypeAlias = Callable[[], bytes]


class SearchPlace(NamedTuple):
    request: web.Request
    queue: SearchQueue
    behind: int
    answers: SharedAnswers

    async def run(self, job: _Job) -> bytes:
        """In a worker. Raises RefusalError."""
        return await self._while_wanted(self._search(job))

    async def share(self, job: _Job, question: bytes = b"") -> bytes:
        """Like `run`, for an answer that is no secret and follows from the URL and `question`."""
        asked = self.request.raw_path.encode(errors="surrogateescape") + b" " + question
        find = partial(self._search, job)
        return await self._while_wanted(self.answers.get(asked, find, self.behind))

    async def _search(self, job: _Job) -> bytes:
        return await self.queue.run(job, for_people=True, behind=self.behind)

    async def _while_wanted(self, work: Awaitable[bytes]) -> bytes:
        """aiohttp tells of a lost client only by cancelling every handler, also one that writes."""
        answer = asyncio.ensure_future(work)
        try:
            while self.request.transport:
                await asyncio.wait([answer], timeout=_CHECK_SECONDS)
                if answer.done():
                    return answer.result()
        finally:
            answer.cancel()
        raise web.HTTPRequestTimeout  # Nobody hears it, and it counts as no refusal.
