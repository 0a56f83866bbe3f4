"""A table's records over its rounds."""

from collections.abc import Mapping
from typing import Self, TypeAlias

from msgspec import Struct, field

from ringtable.fringers import CardColour, Deal, Level

RoundKind: TypeAlias = tuple[int, Level, CardColour, bool]


def kind_of(deal: Deal) -> RoundKind:
    """Only the times of rounds of one kind can be compared."""
    return deal.players, deal.level, deal.cards[0].colour, deal.bling


class Records(Struct, frozen=True):
    rounds: int = 0
    wins: int = 0
    in_a_row: int = 0
    most_in_a_row: int = 0
    fastest_ms: Mapping[RoundKind, int] = field(default_factory=dict)

    def after(self, deal: Deal, elapsed_ms: int, *, won: bool) -> Self:
        in_a_row, kind, fastest = self.in_a_row + 1 if won else 0, kind_of(deal), self.fastest_ms
        # A deal that was right from the start would set a record that nobody can beat.
        if won and elapsed_ms:
            fastest = {**fastest, kind: min(elapsed_ms, fastest.get(kind, elapsed_ms))}
        most_in_a_row = max(self.most_in_a_row, in_a_row)
        return type(self)(self.rounds + 1, self.wins + won, in_a_row, most_in_a_row, fastest)
