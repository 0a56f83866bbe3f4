"""When Python's cycle collector runs. A full collection stops every table for a moment."""

import gc

_CLOSED_SOCKETS_A_SWEEP = 5_000


def calm_the_collector() -> None:
    """By default it takes the moves in flight for growth, and walks every table again and again."""
    gc.freeze()
    gc.set_threshold(100_000, 10, 10)


class Sweeper:
    """aiohttp leaves each closed socket in a cycle, which a calm collector would let pile up."""

    def __init__(self) -> None:
        self._closed = 0

    def note_closed_socket(self) -> None:
        self._closed += 1
        if self._closed % _CLOSED_SOCKETS_A_SWEEP == 0:
            gc.collect()
