"""A Fringers table's options, and the opening that is stored for each round."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from ringtable.fringers import Card, CardColour, Deal, Level, MalformedError
from ringtable.fringers.deck import DECK
from ringtable.fringers.hourglass import MAX_SAND_SECONDS, MAX_TIME_RINGS, SAND_MS
from ringtable.fringers.notation import read_card, read_hand
from ringtable.fringers.rings import format_hand
from ringtable.fringers.series import SeriesKind
from ringtable.fringers.tension import Tension
from ringtable.tables.messages import GameOpening, GameOptions

MIN_SAND_SECONDS = 10
_MAX_RESULT = 10**9


def read_cards(written: Iterable[str]) -> tuple[Card, ...]:
    cards = []
    for number, text in enumerate(written, 1):
        try:
            cards.append(read_card(text))
        except MalformedError as error:
            raise MalformedError(f"card {number} {error}") from error
    return tuple(cards)


class WrittenDeal(Struct, frozen=True):
    """A deal in the notation, so that stored logs do not depend on the dealing code."""

    level: Level
    hands: tuple[str, ...]
    cards: tuple[str, ...]

    @classmethod
    def of(cls, deal: Deal) -> Self:
        return cls(deal.level, tuple(map(format_hand, deal.hands)), tuple(map(str, deal.cards)))

    def read(self) -> Deal:
        return Deal(self.level, tuple(map(read_hand, self.hands)), read_cards(self.cards))


class ResultToBeat(Struct, frozen=True):
    """Another group's result on a challenge deal."""

    moves: Annotated[int, Meta(ge=0, le=_MAX_RESULT)]
    seconds: Annotated[int, Meta(ge=0, le=_MAX_RESULT)]


class FringersOptions(GameOptions, tag="fringers", frozen=True):
    level: Level = Level.EASY
    colour: CardColour = CardColour.GREEN
    bling: bool = False
    series: SeriesKind | None = None
    timer: Literal["sand", "tight", "none"] = "sand"
    time_rings: Annotated[int, Meta(ge=1, le=MAX_TIME_RINGS)] | None = None
    sand_seconds: Annotated[int, Meta(ge=MIN_SAND_SECONDS, le=MAX_SAND_SECONDS)] = SAND_MS // 1000
    hourglass_minder: Literal["people", "bot"] = "people"
    hide_cards: bool = False
    custom_cards: Annotated[tuple[str, ...], Meta(max_length=len(DECK))] = ()
    deal: WrittenDeal | None = None
    """A challenge: played in place of a new deal, with its own level, cards and glitter ring."""
    sealed_hands: int | None = None
    """Clients get this hand count in place of `deal`, and send it back to keep the deal."""
    to_beat: ResultToBeat | None = None
    hints: bool = True
    tension: Tension = Tension.BOX
    """Unless it is `box`, it takes the place of `timer`, `time_rings` and `sand_seconds`."""
    open_cards: bool = False
    """Keeps `tension` from making the cards secret."""

    def __post_init__(self) -> None:
        read_cards(self.custom_cards)
        if self.deal:
            self.deal.read()
        if (self.deal or self.sealed_hands) and self.series:
            raise ValueError("a series needs new deals, so it cannot have a fixed one")

    @property
    def timer_in_force(self) -> Literal["sand", "tight", "none", "fitted"]:
        return self.timer if self.tension == Tension.BOX else "fitted"

    @property
    def hides_cards(self) -> bool:
        return self.hide_cards or (self.tension != Tension.BOX and not self.open_cards)

    def sealed(self) -> Self:
        """Without the fixed deal, which would give the cards away."""
        if self.deal is None:
            return replace(self, sealed_hands=None, to_beat=None)
        deal = self.deal.read()
        return replace(
            self, deal=None, sealed_hands=deal.players, level=deal.level, bling=deal.bling
        )


class FringersOpening(GameOpening, tag="fringers", frozen=True):
    level: Level
    hands: tuple[str, ...]
    cards: tuple[str, ...]
    time_rings: int
    """0 when there is no timer, or its sand has not been fitted yet."""
    sand_ms: int

    def read(self) -> Deal:
        return WrittenDeal(self.level, self.hands, self.cards).read()
