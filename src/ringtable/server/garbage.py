"""When Python's cycle collector runs. A full collection stops every table for a moment."""

import gc

_CLOSED_SOCKETS_A_COLLECTION = 5_000


def collect_garbage_rarely() -> None:
    """By default, the moves in flight set off one full collection after another."""
    gc.freeze()
    gc.set_threshold(100_000, 10, 10)


class SocketCollector:
    """aiohttp leaves each closed socket in a cycle, and rare collections let those pile up."""

    def __init__(self) -> None:
        self._closed = 0

    def note_closed_socket(self) -> None:
        self._closed += 1
        if self._closed % _CLOSED_SOCKETS_A_COLLECTION == 0:
            gc.collect()
