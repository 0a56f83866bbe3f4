"""When Python's cycle collector runs. Every table stands still while it does."""

import asyncio
import gc
import sys

from aiohttp import web

YOUNG_SECONDS = 0.1
"""A young collection looks only at the objects that were made in this time."""
REST_SECONDS = 1.9
"""After one that finds little. Without a rest, they would add a twelfth to the cost of a move."""
_LITTLE_GARBAGE = 100
FULL_SECONDS = 300
"""With thousands of tables, a full collection takes about a second."""
_GROWTH_BEFORE_A_FULL_COLLECTION = 1.25


def collect_garbage_rarely() -> None:
    """By the clock, for as long as the running loop lasts.

    Python goes by how far the number of objects has risen. A move frees as many as it makes, so
    young ones pile up uncounted, and the collection that comes at last is a long one.
    """
    loop = asyncio.get_running_loop()

    def collect_young() -> None:
        if gc.collect(0) > _LITTLE_GARBAGE:
            loop.call_later(YOUNG_SECONDS, collect_young)
        else:
            loop.call_later(REST_SECONDS, count_all_as_old)

    def count_all_as_old() -> None:
        gc.freeze()
        loop.call_later(YOUNG_SECONDS, collect_young)

    def collect_all_if_grown(least_blocks: int) -> None:
        blocks = sys.getallocatedblocks()  # Always 0 with an allocator that keeps no count.
        if blocks >= least_blocks * _GROWTH_BEFORE_A_FULL_COLLECTION:
            gc.unfreeze()
            gc.collect()
            least_blocks = sys.getallocatedblocks()
        loop.call_later(FULL_SECONDS, collect_all_if_grown, min(blocks, least_blocks))

    gc.disable()
    count_all_as_old()
    loop.call_later(FULL_SECONDS, collect_all_if_grown, sys.getallocatedblocks())


def break_cycle(closed: web.WebSocketResponse) -> None:
    """A socket that was cut off keeps its error, whose tracebacks hold it in a cycle."""
    if error := closed.exception():
        error.__traceback__ = error.__context__ = None
