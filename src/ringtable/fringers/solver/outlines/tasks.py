"""What one hand has to clear away and build, given which of its rings never move."""

from typing import NamedTuple

from ringtable.fringers.cards import Card, Level
from ringtable.fringers.rings import COLOURS, Hand

COLOUR_NUMBERS = range(len(COLOURS))


class Base(NamedTuple):
    """The fingers that a stack may be built on, and how many rings there never move."""

    fingers: tuple[int, ...]
    height: int


class Stack(NamedTuple):
    """A stack that the card asks for, palm first, and its possible bases, tallest first."""

    colours: tuple[int, ...]
    bases: tuple[Base, ...]


class Ring(NamedTuple):
    """A ring that has to go. `number` counts the hand's rings, `depth` those above this one."""

    number: int
    colour: int
    finger: int
    depth: int


class Place(NamedTuple):
    """Where a colour ends up. Unless its ring is `kept`, one arrives after those `below` it."""

    stack: int
    kept: bool
    below: tuple[int, ...]
    fingers: tuple[int, ...]
    is_top: bool


class Tasks(NamedTuple):
    by_finger: tuple[tuple[Ring, ...], ...]
    """The rings that have to go, from the tip down."""
    by_colour: tuple[tuple[Ring, ...], ...]
    places: tuple[Place, ...]


def wanted_stacks(hand: Hand, card: Card, level: Level) -> tuple[Stack, ...]:
    if level != Level.DIFFICULT:
        return tuple(
            _stack(wanted, [*_bases(finger, hand[finger], wanted), Base((finger,), 0)])
            for finger, wanted in enumerate(card.stacks)
            if wanted
        )
    open_fingers = tuple(finger for finger in range(len(hand)) if finger + 1 not in card.crossed)
    begun = [
        base
        for finger, worn in sorted(enumerate(hand), key=lambda each: len(each[1]))
        for base in _bases(finger, worn, card.tower)
        if finger in open_fingers or base.height == len(card.tower)
    ]
    return (_stack(card.tower, [*begun, Base(open_fingers, 0)]),)


def tasks_of(hand: Hand, stacks: tuple[Stack, ...], bases: tuple[int, ...]) -> Tasks:
    """`bases` picks one of each stack's bases."""
    staying, places = [0] * len(hand), {}
    for index, (stack, base) in enumerate(zip(stacks, bases, strict=True)):
        fingers, height = stack.bases[base]
        staying[fingers[0]] = height
        for at, colour in enumerate(stack.colours):
            is_top = at == len(stack.colours) - 1
            places[colour] = Place(index, at < height, stack.colours[height:at], fingers, is_top)
    by_finger, number = [], 0
    for finger, worn in enumerate(hand):
        going = enumerate(map(COLOURS.index, reversed(worn[staying[finger] :])))
        by_finger.append(tuple(Ring(number + at, colour, finger, at) for at, colour in going))
        number += len(worn)
    rings = sorted((ring for rings in by_finger for ring in rings), key=lambda ring: ring.depth)
    return Tasks(
        tuple(by_finger),
        tuple(tuple(ring for ring in rings if ring.colour == each) for each in COLOUR_NUMBERS),
        tuple(places[colour] for colour in COLOUR_NUMBERS),
    )


def _bases(finger: int, worn: str, wanted: str) -> list[Base]:
    heights = range(1, len(wanted) + 1)
    return [Base((finger,), height) for height in heights if worn.startswith(wanted[:height])]


def _stack(wanted: str, bases: list[Base]) -> Stack:
    tallest_first = sorted(bases, key=lambda base: -base.height)
    return Stack(tuple(map(COLOURS.index, wanted)), tuple(tallest_first))
