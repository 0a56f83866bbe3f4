"""Drawings for an exercise: its carousel, its rings in a row, and squared paper."""

from math import radians, sin

import htpy as h

from ringtable.carousel import Setup
from ringtable.carousel.printables.figures import RIDERS, TAKERS, figure, polar
from ringtable.carousel.printables.translator import Translator
from ringtable.core.html.inline_svg import Point, centred_text, group, path, svg

_RINGS_IN_A_ROW = 18
_RING_PITCH = 26
_SPREAD_DEGREES = 8


def carousel(setup: Setup, t: Translator) -> h.Element:
    """Position 1 is at the dispenser, and the others queue behind it."""
    places = {position: _place(setup, position) for position in range(1, setup.positions + 1)}
    back_to_front = sorted(places, key=lambda position: round(places[position][1]))
    label = t.plural(
        "A carousel with {count} position. On horses: {players}. The others are Takers.",
        "A carousel with {count} positions. On horses: {players}. The others are Takers.",
        setup.positions,
        players=", ".join(map(str, setup.players)),
    )
    return svg(
        ".carousel",
        "-142 -214 330 314",
        label,
        figure("pavilion"),
        figure("dispenser", (168, 56)),
        (_rider(setup, position, places[position]) for position in back_to_front),
        (_position_number(setup, position, at) for position, at in places.items()),
    )


def ring_row(rings: int, t: Translator) -> h.Element:
    """Each ring is wide enough to write a position in."""
    rows = (rings - 1) // _RINGS_IN_A_ROW + 1
    *silver, (left, top) = (
        (index % _RINGS_IN_A_ROW * _RING_PITCH, index // _RINGS_IN_A_ROW * _RING_PITCH)
        for index in range(rings)
    )
    drawn = [figure("silver-ring", at) for at in silver], figure("gold-ring", (left + 3, top + 1))
    box = f"-14 -16 {_RINGS_IN_A_ROW * _RING_PITCH + 8} {rows * _RING_PITCH + 7}"
    return svg(".rings", box, rings_label(rings, t), drawn)


def rings_label(rings: int, t: Translator) -> str:
    return t.plural("{count} ring. It is gold.", "{count} rings. The last one is gold.", rings)


def squared_paper() -> h.Element:
    """More squares than fit: the style sheet shows as many as there is room for."""
    lines = (f"M{at} 0v100M0 {at}h100" for at in range(0, 101, 5))
    return h.div(".squares")[svg(".grid", "0 0 100 100", None, path(".faint", *lines))]


def _place(setup: Setup, position: int) -> Point:
    """Spread out at the sides, where one rider's number would hide the next one's face."""
    degrees = 360 * (position - 1) / setup.positions
    return polar(degrees + _SPREAD_DEGREES * sin(radians(2 * degrees)), 99, 61)


def _rider(setup: Setup, position: int, at: Point) -> h.Element:
    if position in setup.players:
        name = RIDERS[setup.players.index(position)]
    else:
        name = TAKERS[(_takers_before(setup, position) + setup.rings) % len(TAKERS)]
    return figure(name, at, scale=0.86 if setup.positions <= 6 else 0.74)


def _takers_before(setup: Setup, position: int) -> int:
    return sum(other not in setup.players for other in range(1, position))


def _position_number(setup: Setup, position: int, at: Point) -> h.Node:
    is_player = position in setup.players
    disc = h.g(class_={"inked": is_player})[h.circle(r="9.5")]
    digit = h.g(class_={"reversed": is_player})[centred_text(position, (0, 0), 15)]
    return group((at[0], at[1] + 5), disc, digit)
