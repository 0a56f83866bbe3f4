"""Rings and hands, held as the letters of the notation."""

from typing import TypeAlias

COLOURS = "RYTPK"
GLITTER = "*"
RING_NAMES = {
    "R": "red",
    "Y": "yellow",
    "T": "turquoise",
    "P": "purple",
    "K": "black",
    GLITTER: "glitter",
}
FINGERS = range(1, 6)

Hand: TypeAlias = tuple[str, ...]
"""Five stacks, thumb first; each stack reads palm to tip."""


def format_hand(hand: Hand) -> str:
    return "/".join(stack or "-" for stack in hand)


def wears_glitter(hand: Hand) -> bool:
    return GLITTER in "".join(hand)


def without_glitter(hand: Hand) -> Hand:
    return tuple(stack.replace(GLITTER, "") for stack in hand)


def with_stack(hand: Hand, finger: int, stack: str) -> Hand:
    stacks = list(hand)
    stacks[finger - 1] = stack
    return tuple(stacks)
