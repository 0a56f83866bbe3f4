"""The two kinds of move. Seats and fingers count from 1, as in the notation."""

from functools import cache
from typing import NamedTuple, TypeAlias


class Pass(NamedTuple):
    """The top ring of the giver's `finger` goes to the receiver's finger `target`."""

    giver: int
    finger: int
    receiver: int
    target: int

    def __str__(self) -> str:
        return f"{self.giver}.{self.finger}>{self.receiver}.{self.target}"


class ToTimer(NamedTuple):
    """The glitter ring goes to the timer: the last move of a Bling-Bling round."""

    giver: int
    finger: int

    def __str__(self) -> str:
        return f"{self.giver}.{self.finger}>timer"


Move: TypeAlias = Pass | ToTimer

cached_pass = cache(Pass)
"""Equal passes share one object, so that copying a long history touches little memory."""
