"""The Ring Game's solver, and `Outcome`, its answer to who gets the gold under best play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a ride ends under best play."""

    winner: int | None
    """A position, which may be a Taker's. None if the ride ends first, or never ends."""
    turns: int | None
    """Everybody's turns from now to the end, the last one included. None if it never ends."""

    @property
    def endless(self) -> bool:
        return self.turns is None
