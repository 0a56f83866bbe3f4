"""Fringers hands and cards, drawn for a terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from ringtable.fringers import Card, Level, Round
from ringtable.fringers.rings import FINGERS, GLITTER, Hand, format_hand

MOST_DRAWN = 5
"""A file with more deals than this is reported without drawings."""

_MARKS = {"R": "♥", "Y": "★", "T": "▲", "P": "◆", "K": "●", GLITTER: "✦"}
_STYLES = {
    "R": "bright_white on red3",
    "Y": "grey0 on gold1",
    "T": "grey0 on dark_turquoise",
    "P": "bright_white on dark_violet",
    "K": "bright_white on grey19",
    GLITTER: "grey0 on pink1",
}
_FINGER_WIDTH = 4
_GAP = 4
_FIGURE_WIDTH = len(FINGERS) * (_FINGER_WIDTH + 1) - 1 + _GAP


class _Figure(NamedTuple):
    title: str
    notation: str
    stacks: Hand
    crossed: frozenset[int]


def print_position(console: Console, position: Round) -> None:
    """Draw the shared card and then the hands, or each hand beside its own card."""
    deal = position.deal
    hands = [_hand(position, seat) for seat in range(1, deal.players + 1)]
    abreast = max(1, (console.width + _GAP) // _FIGURE_WIDTH)
    if deal.level == Level.EASY:
        figures = [_card("Everybody's card", deal.card(1)), *hands]
    else:
        figures = []
        for seat, (hand, card) in enumerate(zip(hands, deal.cards, strict=True), 1):
            goal = f": stack {card.tower}" if deal.level == Level.DIFFICULT else ""
            figures += hand, _card(f"Card {seat}{goal}", card)
        abreast = max(1, abreast // 2 * 2)
    for first in range(0, len(figures), abreast):
        console.print()
        _print_row(console, figures[first : first + abreast])
    console.print()


def ring_text(ring: str, *, plain: bool) -> Text:
    """A console without Unicode gets the ring's letter and no mark."""
    return Text(f"({ring}{ring if plain else _MARKS[ring]})", _STYLES[ring])


def _hand(position: Round, seat: int) -> _Figure:
    hand = position.hands[seat - 1]
    title = f"Seat {seat}" if seat in position.circle else f"Seat {seat}, finished"
    return _Figure(title, format_hand(hand), hand, position.deal.card(seat).crossed)


def _card(title: str, card: Card) -> _Figure:
    return _Figure(title, str(card), card.stacks, card.crossed)


def _print_row(console: Console, figures: Sequence[_Figure]) -> None:
    height = 1 + max(len(stack) for figure in figures for stack in figure.stacks)
    drawn = [_lines(figure, height, plain=console.options.ascii_only) for figure in figures]
    for pieces in zip(*drawn, strict=True):
        line = Text()
        for piece in pieces:
            line += piece + " " * max(1, _FIGURE_WIDTH - len(piece))
        line.rstrip()
        console.print(line, soft_wrap=True)


def _lines(figure: _Figure, height: int, *, plain: bool) -> list[Text]:
    fingers = [
        Text(" ").join(_finger(figure, finger, level, plain=plain) for finger in FINGERS)
        for level in reversed(range(height))
    ]
    left, edge, right = "\\_/" if plain else "╰─╯"
    palm = left + (edge * _FINGER_WIDTH).join(map(str, FINGERS)) + edge + right
    return [Text.assemble((figure.title, "bold")), *fingers, Text(palm), Text(figure.notation)]


def _finger(figure: _Figure, finger: int, level: int, *, plain: bool) -> Text:
    """One line of one finger."""
    if ring := figure.stacks[finger - 1][level : level + 1]:
        return ring_text(ring, plain=plain)
    if finger in figure.crossed:
        return Text(" xx ", "red")
    return Text(" || " if plain else " ││ ", "dim")
