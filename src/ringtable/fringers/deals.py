"""`Deal`, the hands and cards that a round starts from, and random dealing."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from operator import eq
from random import Random
from typing import Self

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.arguments import one_of, whole
from ringtable.core.wording import counted
from ringtable.fringers.cards import Card, CardColour, Level, card_face, goal_hands
from ringtable.fringers.deck import cards_of
from ringtable.fringers.notation import as_items, parse_card, parse_hand
from ringtable.fringers.notebook_svg import DrawnSeat, draw_table
from ringtable.fringers.rings import (
    COLOURS,
    FINGERS,
    GLITTER,
    RING_NAMES,
    Hand,
    format_hand,
    wears_glitter,
)

MIN_PLAYERS = 3
MAX_PLAYERS = 10
_USUAL_HANDFULS = (4, 5, 6)
_POSSIBLE_HANDFULS = range(3, 8)
_MIN_FINGERS_USED = 3
_RESHUFFLES = 200
"""At worst, ten players and ten cards, one shuffle in nine has no repeat."""


@dataclass(frozen=True)
class Deal:
    """`cards` holds one card at Easy, and one per seat otherwise."""

    level: Level
    hands: tuple[Hand, ...]
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "level", one_of("level", self.level, Level))
        if any(isinstance(part, str) for part in (*self.hands, *self.cards)):
            raise TypeError("for hands and cards in the notation, use Deal.parse")
        _check_players(self.players)
        wanted = cards_needed(self.level, self.players)
        if len(self.cards) != wanted:
            raise MalformedError(
                f"{counted(len(self.cards), 'card')} for {self.players} players at {self.level}, "
                f"which takes {wanted}"
            )
        for seat, hand in enumerate(self.hands, 1):
            if len(hand) != len(FINGERS):
                raise MalformedError(f"hand {seat} has {counted(len(hand), 'finger')}")
        self._check_rings()

    @classmethod
    def parse(
        cls, level: Level | str, hands: Iterable[str] | str, cards: Iterable[str] | str
    ) -> Self:
        """From the notation. Hands and cards are each a list, or one text with spaces between."""
        return cls(
            one_of("level", level, Level),
            tuple(map(parse_hand, as_items(hands))),
            tuple(map(parse_card, as_items(cards))),
        )

    def __str__(self) -> str:
        return json.dumps(deal_document(self))

    def __repr__(self) -> str:
        return f"Deal.parse({', '.join(map(repr, deal_document(self).values()))})"

    def _repr_svg_(self) -> str:
        seats = [
            DrawnSeat(hand, card_face(self.card(seat), self.level))
            for seat, hand in enumerate(self.hands, 1)
        ]
        return draw_table(seats, f"{self.level.title()}: the deal", str(self))

    @cached_property
    def players(self) -> int:
        return len(self.hands)

    @cached_property
    def bling(self) -> bool:
        return any(map(wears_glitter, self.hands))

    def card(self, seat: int) -> Card:
        check_seat(self, seat)
        return self.cards[(seat - 1) % len(self.cards)]

    @cached_property
    def goals(self) -> tuple[tuple[Hand, ...], ...]:
        """Per seat, every hand that fulfils its card."""
        return tuple(goal_hands(self.card(seat), self.level) for seat in range(1, self.players + 1))

    def _check_rings(self) -> None:
        rings = Counter("".join(map("".join, self.hands)))
        if unknown := rings.keys() - RING_NAMES.keys():
            raise MalformedError(f"{min(unknown)!r} is not a ring")
        wrong = [
            counted(rings[colour], f"{RING_NAMES[colour]} ring")
            for colour in COLOURS
            if rings[colour] != self.players
        ]
        if wrong:
            raise MalformedError(f"{' and '.join(wrong)} for {self.players} players")
        if rings[GLITTER] > 1:
            raise MalformedError(f"{rings[GLITTER]} glitter rings; the box has one")


def check_seat(deal: Deal, seat: int) -> None:
    if not 1 <= seat <= len(deal.hands):
        raise MalformedError(f"there is no seat {seat} among {deal.players} players")


def deal_document(deal: Deal) -> dict[str, object]:
    return {
        "level": str(deal.level),
        "hands": [format_hand(hand) for hand in deal.hands],
        "cards": [str(card) for card in deal.cards],
    }


def deal(
    players: int = MIN_PLAYERS,
    level: Level | str = "easy",
    colour: CardColour | str = "green",
    *,
    bling: bool = False,
    rng: Random | int | None = None,
) -> Deal:
    """Draw the hands blind from the bag, and different cards from the pile of one colour.

    `rng` is a seed or a generator. Without one, every deal is new.
    """
    players, rng = whole("players", players), as_rng(rng)
    level, colour = one_of("level", level, Level), one_of("colour", colour, CardColour)
    hands = draw_hands(players, bling=bling, rng=rng)
    return Deal(level, hands, draw_cards(cards_of(colour), level, players, rng))


def draw_cards(
    pile: Sequence[Card],
    level: Level,
    players: int,
    rng: Random,
    earlier: Sequence[tuple[Card, ...]] = (),
) -> tuple[Card, ...]:
    """Different cards, as far as the pile goes, and none from the `earlier` rounds.

    When the pile runs out it is reshuffled, and nobody gets a card of their last two rounds.
    """
    needed = cards_needed(level, players)
    fresh = [card for card in pile if not any(card in cards for cards in earlier)]
    if len(fresh) >= needed:
        return tuple(rng.sample(fresh, needed))

    def repeats(drawn: tuple[Card, ...]) -> int:
        return sum(sum(map(eq, drawn, cards)) for cards in earlier[-2:])

    shuffles = (rng.sample(pile, len(pile)) for _ in range(_RESHUFFLES))
    return min((tuple(islice(cycle(cards), needed)) for cards in shuffles), key=repeats)


def draw_hands(players: int, *, bling: bool, rng: Random) -> tuple[Hand, ...]:
    _check_players(players)
    bag = list(COLOURS * players + GLITTER * bling)
    rng.shuffle(bag)
    return tuple(
        _put_on([bag.pop() for _ in range(handful)], rng)
        for handful in _handfuls(len(bag), players, rng)
    )


def _handfuls(rings: int, players: int, rng: Random) -> list[int]:
    while True:
        handfuls = rng.choices(_USUAL_HANDFULS, k=players - 1)
        if (rest := rings - sum(handfuls)) in _POSSIBLE_HANDFULS:
            return [*handfuls, rest]


def _put_on(rings: list[str], rng: Random) -> Hand:
    while True:
        stacks = [""] * len(FINGERS)
        for ring in rings:
            stacks[rng.randrange(len(FINGERS))] += ring
        if sum(map(bool, stacks)) >= _MIN_FINGERS_USED:
            return tuple(stacks)


def cards_needed(level: Level, players: int) -> int:
    return 1 if level == Level.EASY else players


def _check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise MalformedError(
            f"{counted(players, 'hand')}; Fringers takes {MIN_PLAYERS} to {MAX_PLAYERS} players"
        )


def as_rng(rng: Random | int | None) -> Random:
    """The generator itself, a seeded one, or for None a new one. Never Python's global one."""
    if isinstance(rng, Random):
        return rng
    return Random(None if rng is None else whole("rng, unless it is a random.Random,", rng))
