"""A search's limit, in nodes or by a stop function."""

from collections.abc import Callable


class Budget:
    def __init__(self, nodes: int | None, should_stop: Callable[[], bool] | None = None) -> None:
        self.spent = 0
        self.over = False
        self._nodes = nodes
        self._should_stop = should_stop

    def spend(self, nodes: int) -> bool:
        """Count some work, and say whether there may be more."""
        self.spent += nodes
        self.over = (
            self.over
            or (self._nodes is not None and self.spent >= self._nodes)
            or (self._should_stop is not None and self._should_stop())
        )
        return not self.over
