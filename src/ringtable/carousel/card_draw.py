"""The card draw for positions, card by card."""

from dataclasses import dataclass, replace
from typing import Self

from ringtable.carousel.errors import SetupError
from ringtable.carousel.seating import open_positions


@dataclass(frozen=True, slots=True)
class CardDraw:
    deck: tuple[int, ...]
    """The position on each card, in the order in which they lie face down. Cards count from 1."""
    players: int
    allow_adjacent: bool = False
    places: tuple[int, ...] = ()
    """The positions drawn so far."""

    @property
    def is_done(self) -> bool:
        return len(self.places) == self.players

    @property
    def taken_away(self) -> list[int]:
        """The positions that No Adjacency keeps from the second player."""
        if not self.places or self.players == 1:
            return []
        first = self.places[0]
        left = open_positions(first, len(self.deck), allow_adjacent=self.allow_adjacent)
        return [position for position in self.deck if position not in (first, *left)]

    @property
    def faces(self) -> tuple[int | None, ...]:
        """The deck as the players see it, with None for a card that is still face down."""
        shown = (*self.places, *self.taken_away)
        return tuple(position if position in shown else None for position in self.deck)

    @property
    def open_cards(self) -> list[int]:
        return [card for card, face in enumerate(self.faces, 1) if not (face or self.is_done)]

    def pick(self, card: int) -> Self:
        if card not in self.open_cards:
            raise SetupError(f"card {card} cannot be drawn")
        return replace(self, places=(*self.places, self.deck[card - 1]))

    def finished(self) -> Self:
        """As it ends if whoever has yet to draw takes the first card that is left."""
        return self if self.is_done else self.pick(self.open_cards[0]).finished()
