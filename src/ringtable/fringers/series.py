"""Games over several rounds: Three in a row, Ten points and the ladder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product
from random import Random
from typing import NamedTuple, Self

from ringtable.fringers.cards import Card, CardColour, Level
from ringtable.fringers.deals import draw_cards
from ringtable.fringers.deck import DECK, cards_of

POINTS = {CardColour.GREEN: 1, CardColour.YELLOW: 2, CardColour.RED: 3}
LADDER = tuple(product(Level, CardColour))


class SeriesKind(StrEnum):
    THREE_IN_A_ROW = "three-in-a-row"
    TEN_POINTS = "ten-points"
    LADDER = "ladder"


_GOALS = {SeriesKind.THREE_IN_A_ROW: 3, SeriesKind.TEN_POINTS: 10, SeriesKind.LADDER: len(LADDER)}


class SeriesRound(NamedTuple):
    level: Level
    cards: tuple[Card, ...]
    won: bool


@dataclass(frozen=True, slots=True)
class Series:
    """Only Three in a row uses `level` and `colour`; the other kinds set them for each round."""

    kind: SeriesKind
    level: Level = Level.EASY
    colour: CardColour = CardColour.GREEN
    rounds: tuple[SeriesRound, ...] = ()

    @property
    def goal(self) -> int:
        return _GOALS[self.kind]

    @property
    def score(self) -> int:
        """Points in Ten points, and otherwise rounds won."""
        return sum(map(self.points_for, self.rounds))

    @property
    def won(self) -> bool:
        return self.score >= self.goal

    @property
    def lost(self) -> bool:
        return self.kind != SeriesKind.LADDER and not all(played.won for played in self.rounds)

    @property
    def is_over(self) -> bool:
        return self.won or self.lost

    @property
    def step(self) -> tuple[Level, CardColour | None]:
        """The next round's level and card colour. Ten points leaves the colour to the draw."""
        if self.kind == SeriesKind.LADDER:
            return LADDER[min(self.score, self.goal - 1)]
        if self.kind == SeriesKind.TEN_POINTS:
            return Level.EASY, None
        return self.level, self.colour

    def points_for(self, played: SeriesRound) -> int:
        points = POINTS[played.cards[0].colour] if self.kind == SeriesKind.TEN_POINTS else 1
        return points * played.won

    def draw_cards(
        self, players: int, rng: Random, custom: Sequence[Card] = ()
    ) -> tuple[Card, ...]:
        """The next round's cards. Custom cards replace the deck, except on the ladder."""
        level, colour = self.step
        deck = cards_of(colour) if colour else DECK
        pile = custom if custom and self.kind != SeriesKind.LADDER else deck
        earlier = [played.cards for played in self.rounds if played.level == level]
        return draw_cards(pile, level, players, rng, earlier)

    def after(self, played: SeriesRound) -> Self:
        if self.is_over:
            raise ValueError("the series is over")
        return replace(self, rounds=(*self.rounds, played))
