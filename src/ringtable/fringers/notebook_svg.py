"""Hands and cards as SVG, for a notebook. The colours and marks are those of the page."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from ringtable.core.svg import CHERRY, CREAM, INK, STAR, TEAL, at, element, label, picture
from ringtable.fringers.rings import Hand


class _RingStyle(NamedTuple):
    band: str
    edge: str
    ink: str
    mark: str


class CardFace(NamedTuple):
    stacks: Hand
    crossed: Collection[int]
    colour: str
    tower: str
    """The stack that Difficult asks for; empty at other levels."""


class DrawnSeat(NamedTuple):
    hand: Hand
    card: CardFace
    complete: bool = False
    has_left: bool = False


_RING_STYLES = {
    "R": _RingStyle("#ee3b2f", "#82130f", "#fff", "M0 5.8C-10-1-4.2-9 0-3.2C4.2-9 10-1 0 5.8Z"),
    "Y": _RingStyle("#ffe03d", "#9a6a00", "#613c00", STAR),
    "T": _RingStyle("#22cbc6", "#08686a", "#053f45", "M0-5.8 6.4 5H-6.4Z"),
    "P": _RingStyle("#7334c4", "#371366", "#fff", "M0-6.4 5.4 0 0 6.4-5.4 0Z"),
    "K": _RingStyle("#221f2a", "#aaa4bd", "#fff", "M-5 0A5 5 0 0 0 5 0A5 5 0 0 0-5 0Z"),
    "*": _RingStyle("#ffd3f3", "#a8378a", "#b0177f", "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z"),
}
_FRAMES = {"green": "#2f8f4e", "yellow": "#f2b51d", "red": CHERRY}
_SKINS = ("#f6c9a0", "#c98d5e", "#ffdcc0", "#9c6644", "#e3ac7c")
_FINGERS = (
    (-44, 30, -36, 84),
    (-39, 0, -9, 92),
    (-10, -5, -2, 100),
    (19, -2, 5, 94),
    (45, 8, 14, 84),
)
"""Each finger's root, its slant in degrees, and its length. The origin is at the knuckles."""
_PALM = "M-50-4Q0-18 56 2Q62 60 34 82V96H-28V82Q-58 62-50-4Z"
_RING_PITCH = 16
_SEAT_WIDTH, _SEAT_HEIGHT = 220, 350
_MOST_COLUMNS = 4


def draw_card(card: CardFace, title: str) -> str:
    return picture(200, 196, title, at(100, 98, _card(card), scale=1.5))


def draw_table(seats: Sequence[DrawnSeat], caption: str, title: str) -> str:
    rows = ceil(len(seats) / _MOST_COLUMNS)
    columns = ceil(len(seats) / rows)
    drawn = (
        at(
            (index % columns + 0.5) * _SEAT_WIDTH,
            index // columns * _SEAT_HEIGHT + 40,
            _seat(index + 1, seat),
        )
        for index, seat in enumerate(seats)
    )
    width = columns * _SEAT_WIDTH
    return picture(
        width, rows * _SEAT_HEIGHT + 44, title, label(caption, width / 2, 24, 17), *drawn
    )


def _seat(number: int, seat: DrawnSeat) -> str:
    hand = _hand(seat.hand, (), _SKINS[(number - 1) % len(_SKINS)])
    tick = element("path", d="M-6 0-2 5 6-5", fill="none", stroke=CREAM, stroke_width=3)
    return "".join(
        (
            at(0, 64, _card(seat.card)),
            at(14, 236, element("g", hand, opacity=0.55 if seat.has_left else 1)),
            element(
                "rect", x=-24, y=318, width=82, height=26, rx=9, fill=TEAL if seat.complete else INK
            ),
            label(f"Seat {number}", 17, 331, 15, CREAM),
            at(56, 10, element("circle", r=12, fill=TEAL, stroke=CREAM, stroke_width=2), tick)
            * seat.complete,
        )
    )


def _card(card: CardFace) -> str:
    frame = element(
        "rect",
        x=-58,
        y=-56,
        width=116,
        height=112,
        rx=12,
        fill=CREAM,
        stroke=_FRAMES[card.colour],
        stroke_width=5,
    )
    tower = at(79, 56, _stack(card.tower, _SEAT_HEIGHT)) if card.tower else ""
    return frame + at(8, 3, _hand(card.stacks, card.crossed, "#f6e2bd"), scale=0.5) + tower


def _hand(stacks: Hand, crossed: Collection[int], skin: str) -> str:
    outline, flesh, rings = [], [], []
    for finger, (x, y, slant, length) in enumerate(_FINGERS, 1):
        place = f"translate({x} {y}) rotate({slant})"
        bone = f"M0 20V{12 - length}"
        outline.append(element("path", d=bone, transform=place, stroke_width=27))
        flesh.append(element("path", d=bone, transform=place, stroke_width=23, stroke=skin))
        worn = _cross() if finger in crossed else _stack(stacks[finger - 1], length)
        rings.append(element("g", worn, transform=place))
    outline.append(element("path", d=_PALM, stroke_width=4))
    flesh.append(element("path", d=_PALM, fill=skin))
    return element("g", *outline, stroke="#7a4a2b") + "".join(flesh + rings)


def _cross() -> str:
    return element("path", d="M-10-56 10-32M10-56-10-32", stroke=CHERRY, stroke_width=7)


def _stack(stack: str, length: int) -> str:
    """A tall stack is squeezed, so that it stays on its finger."""
    pitch = min(_RING_PITCH, (length - 20) / max(len(stack), 1))
    return "".join(
        at(0, -16 - (height + 0.5) * pitch, _ring(_RING_STYLES[ring], pitch))
        for height, ring in enumerate(stack)
    )


def _ring(style: _RingStyle, thickness: float) -> str:
    top = -thickness / 2 - 1.5
    band = f"M-14 {top:.1f}q14 5 28 0v{thickness:.1f}q-14 5-28 0Z"
    return (
        element("path", d=band, fill=style.band, stroke=style.edge, stroke_width=1.2)
        + element(
            "path",
            d=f"M-10.5 {top + 3:.1f}v{max(thickness - 4.5, 0):.1f}",
            stroke="#fff",
            stroke_width=2,
            opacity=0.45,
        )
        + at(0, 1, element("path", d=style.mark, fill=style.ink), scale=thickness / _RING_PITCH)
    )
