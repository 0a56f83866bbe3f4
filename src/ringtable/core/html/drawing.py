"""The pen: small parts that all drawings share. The figures are in assets/figures.svg."""

from math import cos, radians, sin
from typing import TypeAlias

from ringtable.core.html.markup import Content, Markup, number, tag

Point: TypeAlias = tuple[float, float]

RIDERS = ("rider-cap", "rider-plaits")
TAKERS = ("bear", "rabbit", "elephant", "cat", "frog", "lion", "pig")


def picture(selector: str, box: str, label: str | None, *content: Content) -> Markup:
    """An SVG with the view box `box`. Without a label it is mere ornament."""
    meaning = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return tag(f"svg.{selector}", *content, viewBox=box, **meaning)


def placed(at: Point, *content: Content, scale: float = 1, turn: float = 0) -> Markup:
    moves = f"translate({_written(at)}) rotate({number(turn)}) scale({number(scale)})"
    return tag("g", *content, transform=moves)


def figure(name: str, at: Point = (0, 0), *, scale: float = 1, turn: float = 0) -> Markup:
    return placed(at, tag("use", href=f"#{name}"), scale=scale, turn=turn)


def path(selector: str, *steps: str | float | Point) -> Markup:
    return tag(f"path.{selector}", d=" ".join(map(_written, steps)))


def lettering(words: str | int, at: Point, size: float) -> Markup:
    """Centred on `at`."""
    return tag("text", words, x=at[0], y=at[1] + size * 0.35, font_size=size)


def polar(degrees: float, across: float, down: float | None = None) -> Point:
    """A point of a circle or an ellipse round the origin, clockwise from the right."""
    return across * cos(radians(degrees)), (down or across) * sin(radians(degrees))


def bunting() -> Markup:
    flags = (figure("flags", (left, 1)) for left in range(0, 744, 124))
    return picture("bunting", "0 0 744 24", None, flags)


def _written(step: str | float | Point) -> str:
    if isinstance(step, tuple):
        return ",".join(map(number, step))
    return step if isinstance(step, str) else number(step)
