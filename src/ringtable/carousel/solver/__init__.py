"""Who gets the gold under best play, and how."""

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
