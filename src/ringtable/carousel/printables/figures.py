"""Placing the figures that assets/figures.svg defines."""

from math import cos, radians, sin

import htpy as h

from ringtable.core.html.inline_svg import Point, group

RIDERS = ("rider-cap", "rider-plaits")
TAKERS = ("bear", "rabbit", "elephant", "cat", "frog", "lion", "pig")


def figure(name: str, at: Point = (0, 0), *, scale: float = 1, rotate: float = 0) -> h.Element:
    return group(at, h.use(href=f"#{name}"), scale=scale, rotate=rotate)


def polar(degrees: float, radius: float, radius_y: float | None = None) -> Point:
    """A point of a circle or an ellipse round the origin, clockwise from the right."""
    return radius * cos(radians(degrees)), (radius_y or radius) * sin(radians(degrees))
