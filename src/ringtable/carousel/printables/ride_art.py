"""A ride as line art: its carousel, and its rings in a row."""

from math import radians, sin

from ringtable.carousel import Setup
from ringtable.carousel.printables.words import Words
from ringtable.core.html.drawing import (
    RIDERS,
    TAKERS,
    Point,
    figure,
    lettering,
    path,
    picture,
    placed,
    polar,
)
from ringtable.core.html.markup import Content, Markup, tag

_RINGS_IN_A_ROW = 18
_RING_PITCH = 26
_SPREAD_DEGREES = 8


def carousel(setup: Setup, words: Words) -> Markup:
    """Position 1 is at the dispenser, and the others queue behind it."""
    places = {position: _place(setup, position) for position in range(1, setup.positions + 1)}
    back_to_front = sorted(places, key=lambda position: round(places[position][1]))
    players = ", ".join(map(str, setup.players))
    return picture(
        "carousel",
        "-142 -214 330 314",
        words("art.carousel", positions=setup.positions, players=players),
        figure("pavilion"),
        figure("dispenser", (168, 56)),
        (_rider(setup, position, places[position]) for position in back_to_front),
        (_badge(setup, position, at) for position, at in places.items()),
    )


def ring_row(rings: int, words: Words) -> Markup:
    """Each ring is wide enough to write a position in."""
    rows = (rings - 1) // _RINGS_IN_A_ROW + 1
    *silver, (left, top) = (
        (index % _RINGS_IN_A_ROW * _RING_PITCH, index // _RINGS_IN_A_ROW * _RING_PITCH)
        for index in range(rings)
    )
    drawn = [figure("silver-ring", at) for at in silver], figure("gold-ring", (left + 3, top + 1))
    box = f"-14 -16 {_RINGS_IN_A_ROW * _RING_PITCH + 8} {rows * _RING_PITCH + 7}"
    return picture("rings", box, words("art.rings", rings=rings), drawn)


def squared_paper() -> Markup:
    """More squares than fit: the style sheet shows as many as there is room for."""
    lines = (f"M{at} 0v100M0 {at}h100" for at in range(0, 101, 5))
    return tag("div.squares", picture("grid", "0 0 100 100", None, path("faint", *lines)))


def _place(setup: Setup, position: int) -> Point:
    """Spread out at the sides, where one rider's number would hide the next one's face."""
    degrees = 360 * (position - 1) / setup.positions
    return polar(degrees + _SPREAD_DEGREES * sin(radians(2 * degrees)), 99, 61)


def _rider(setup: Setup, position: int, at: Point) -> Markup:
    if position in setup.players:
        name = RIDERS[setup.players.index(position)]
    else:
        name = TAKERS[(_takers_before(setup, position) + setup.rings) % len(TAKERS)]
    return figure(name, at, scale=0.86 if setup.positions <= 6 else 0.74)


def _takers_before(setup: Setup, position: int) -> int:
    return sum(other not in setup.players for other in range(1, position))


def _badge(setup: Setup, position: int, at: Point) -> Content:
    disc = tag("g.inked" if position in setup.players else "g", tag("circle", r=9.5))
    digit = tag("g.reversed" if position in setup.players else "g", lettering(position, (0, 0), 15))
    return placed((at[0], at[1] + 5), disc, digit)
