"""Reading a request's body without holding the tables up."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from aiohttp import web

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.decoding import read_json, too_big
from ringtable.server.context import LIMITER

_PIECE_BYTES = 65_536

T = TypeVar("T")


async def read_body(request: web.Request, decode: Callable[[bytes], T], max_bytes: int) -> T:
    """Raises RefusalError."""
    return read_json(b"".join(await read_pieces(request, max_bytes)), decode, max_bytes)


async def read_pieces(request: web.Request, max_bytes: int) -> list[bytearray]:
    """The body. Even copying a large one whole would hold the tables up. Raises RefusalError."""
    pieces: list[bytearray] = []
    await _read_in_turns(request, max_bytes, pieces.append)
    return pieces


async def skip_body(request: web.Request, max_bytes: int) -> None:
    """Before a refusal. aiohttp would skip it too, but as fast as it comes."""
    with suppress(RefusalError):
        await _read_in_turns(request, max_bytes, lambda _: None)


async def _read_in_turns(
    request: web.Request, max_bytes: int, take: Callable[[bytearray], None]
) -> None:
    piece, size = bytearray(), 0
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for arrived in request.content.iter_any():
                if (size := size + len(arrived)) > max_bytes:
                    raise too_big(max_bytes)
                piece += arrived
                if len(piece) >= _PIECE_BYTES:
                    take(piece)
                    piece = bytearray()
                    await request.app[LIMITER].upload_turn()
    except TimeoutError as error:
        raise RefusalError(Refusal.MALFORMED, "the request never ended") from error
    take(piece)
