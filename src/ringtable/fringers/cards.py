"""Objective cards, and the hands that fulfil one at each level."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from ringtable.core.errors import MalformedError
from ringtable.fringers.notebook_svg import CardFace, draw_card
from ringtable.fringers.rings import COLOURS, FINGERS, Hand, with_stack

MAX_STACK = 3
MAX_CROSSES = 2


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    DIFFICULT = "difficult"


class CardColour(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"


@dataclass(frozen=True, slots=True)
class Card:
    """One ring of each colour, laid out on five fingers of which some may be crossed out."""

    stacks: Hand
    crossed: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if len(self.stacks) != len(FINGERS):
            raise MalformedError(f"has {len(self.stacks)} fingers")
        if sorted(self.tower) != sorted(COLOURS):
            raise MalformedError("needs exactly one ring of each of the five colours")
        if (tallest := max(map(len, self.stacks))) > MAX_STACK:
            raise MalformedError(f"has {tallest} rings on one finger; the most is {MAX_STACK}")
        if len(self.crossed) > MAX_CROSSES:
            raise MalformedError(f"has {len(self.crossed)} crosses; the most is {MAX_CROSSES}")
        if any(finger not in FINGERS or self.stacks[finger - 1] for finger in self.crossed):
            raise MalformedError("may cross out only its empty fingers")

    def __str__(self) -> str:
        return "/".join(
            "x" if finger in self.crossed else stack or "-"
            for finger, stack in enumerate(self.stacks, 1)
        )

    def _repr_svg_(self) -> str:
        return draw_card(card_face(self), str(self))

    @property
    def tower(self) -> str:
        """The five rings in reading order: the stack that Difficult asks for."""
        return "".join(self.stacks)

    @property
    def colour(self) -> CardColour:
        tallest = max(map(len, self.stacks))
        if tallest == 1:
            return CardColour.GREEN
        if not self.crossed and self.stacks.count("") == 1:
            return CardColour.YELLOW
        return CardColour.RED


def card_face(card: Card, level: Level = Level.EASY) -> CardFace:
    tower = card.tower if level == Level.DIFFICULT else ""
    return CardFace(card.stacks, card.crossed, card.colour, tower)


@cache
def goal_hands(card: Card, level: Level) -> tuple[Hand, ...]:
    """Every hand that fulfils the card."""
    if level != Level.DIFFICULT:
        return (card.stacks,)
    bare = ("",) * len(FINGERS)
    return tuple(with_stack(bare, finger, card.tower) for finger in FINGERS)


def settled_rings(hand: Hand, card: Card, level: Level) -> tuple[int, ...]:
    """Per finger, how many rings from the palm up are already where the card wants them."""
    if level != Level.DIFFICULT:
        return tuple(map(shared_start, hand, card.stacks))
    # A tower on a crossed-out finger cannot grow, so it counts only when it is whole.
    heights = [
        0
        if finger in card.crossed and not stack.startswith(card.tower)
        else shared_start(stack, card.tower)
        for finger, stack in enumerate(hand, 1)
    ]
    best = heights.index(max(heights))
    return tuple(height if index == best else 0 for index, height in enumerate(heights))


def next_rings(card: Card, level: Level, settled: tuple[int, ...]) -> tuple[str, ...]:
    """Per finger, the ring that the card wants above the settled ones, or ""."""
    stacks = card.stacks
    if level == Level.DIFFICULT:
        stacks = tuple(
            card.tower if finger not in card.crossed and height == max(settled) else ""
            for finger, height in zip(FINGERS, settled, strict=True)
        )
    return tuple(map(_ring_at, stacks, settled))


@cache
def _ring_at(stack: str, height: int) -> str:
    return stack[height : height + 1]


@lru_cache(maxsize=16_384)
def shared_start(stack: str, wanted: str) -> int:
    """How many rings from the palm up the two have in common."""
    while not stack.startswith(wanted):
        wanted = wanted[:-1]
    return len(wanted)
