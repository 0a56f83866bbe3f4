"""Checking a list of moves: won, unfinished or illegal. The hourglass is ignored."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ringtable.fringers.deals import Deal
from ringtable.fringers.errors import IllegalMoveError, Reason
from ringtable.fringers.moves import Move
from ringtable.fringers.notation import as_items
from ringtable.fringers.round import Round


@dataclass(frozen=True, slots=True)
class Verdict:
    """The position after `played` legal moves, and why the next move was illegal, if it was."""

    position: Round
    played: int
    reason: Reason | None = None

    @property
    def result(self) -> Literal["won", "unfinished", "illegal"]:
        if self.reason:
            return "illegal"
        return "won" if self.position.won else "unfinished"


def judge(deal: Deal, moves: Iterable[Move | str] | str) -> Verdict:
    """Play the moves up to the first illegal one."""
    position, played = Round.start(deal), 0
    for move in as_items(moves):
        try:
            position = position.apply(move)
        except IllegalMoveError as error:
            return Verdict(position, played, error.reason)
        played += 1
    return Verdict(position, played)
