"""A carousel from above as SVG, for a notebook."""

from collections.abc import Sequence
from math import cos, sin, tau

from ringtable.core.svg import (
    CHERRY,
    CREAM,
    GOLD,
    INK,
    LINE,
    STAR,
    TEAL,
    at,
    element,
    label,
    picture,
)

_SILVER = "#aab4c2"
_STRIPES = 16
_CANOPY = 62
_ORBIT = 112
_MOST_RINGS_DRAWN = 14


def draw_carousel(
    rings_held: Sequence[int],
    *,
    players: Sequence[int],
    position: int,
    starred: int | None,
    rings: int,
    caption: str,
    title: str,
) -> str:
    """`position` is at the dispenser, on the right, and the others queue behind it."""
    size = len(rings_held)
    riders = (
        at(
            *_polar((place - position) / size, _ORBIT),
            _rider(place, held, players, place == starred),
            scale=min(1, 10 / size),
        )
        for place, held in enumerate(rings_held, 1)
    )
    platform = element("circle", r=150, fill="#f6e2bd", stroke="#a9683a", stroke_width=6)
    track = element(
        "circle", r=_ORBIT, fill="none", stroke=LINE, stroke_width=2, stroke_dasharray="2 8"
    )
    return picture(
        430,
        370,
        title,
        label(caption, 215, 24, 17),
        at(170, 202, platform, track, _canopy(), *riders),
        at(378, 202, _dispenser(rings)),
    )


def _polar(turns: float, radius: float) -> tuple[float, float]:
    return round(radius * cos(turns * tau), 1), round(radius * sin(turns * tau), 1)


def _canopy() -> str:
    stripes = []
    for stripe in range(_STRIPES):
        (x, y), (to_x, to_y) = (_polar(edge / _STRIPES, _CANOPY) for edge in (stripe, stripe + 1))
        outline = f"M0 0L{x} {y}A13 13 0 0 1 {to_x} {to_y}Z"
        stripes.append(element("path", d=outline, fill=CREAM if stripe % 2 else CHERRY))
    return element("g", *stripes, element("circle", r=10, fill=GOLD), stroke="#8f1d27")


def _rider(place: int, held: int, players: Sequence[int], starred: bool) -> str:
    """A Real Player has a colour, and a Taker is a teddy bear."""
    real = place in players
    fill = (TEAL, "#7334c4")[players.index(place)] if real else "#e3ac7c"
    ears = "" if real else "".join(element("circle", cx=x, cy=-16, r=8) for x in (-15, 15))
    star = element("path", d=STAR, fill=GOLD, stroke="#b9770e", stroke_width=0.7)
    return "".join(
        (
            element("g", ears, element("circle", r=22), fill=fill, stroke=INK, stroke_width=1.5),
            label(place, 0, -2, 21, CREAM if real else INK),
            element("rect", x=-20, y=13, width=40, height=17, rx=8.5, fill=CREAM, stroke=LINE),
            element("circle", cx=-11, cy=21.5, r=4, fill="none", stroke=_SILVER, stroke_width=2.5),
            label(held, 6, 21.5, 12 if held < 1000 else 8),
            at(0, -27, star, scale=1.7) * starred,
        )
    )


def _dispenser(rings: int) -> str:
    """The next ring is at the top, and the gold one last."""
    drawn = min(rings, _MOST_RINGS_DRAWN)
    column = (
        element(
            "ellipse",
            cy=-104 + 16 * index,
            rx=13,
            ry=6,
            fill="none",
            stroke_width=4,
            stroke=GOLD if index == drawn - 1 else _SILVER,
        )
        for index in range(drawn)
    )
    return "".join(
        (
            element("path", d="M-22-14-48 0-22 14Z", fill=INK),
            element("rect", x=-24, y=-122, width=48, height=244, rx=16, fill=INK),
            *column,
            label(f"{rings} left", 0, 140, 15),
        )
    )
