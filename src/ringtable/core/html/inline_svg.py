"""SVG elements inside an HTML document. `classes` is htpy's shorthand, such as ".piece.roof"."""

from typing import TypeAlias

import htpy as h

Point: TypeAlias = tuple[float, float]


def svg(classes: str, view_box: str, label: str | None, *children: h.Node) -> h.Element:
    """Without a label it is hidden from screen readers."""
    aria = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return h.svg(classes, aria, viewBox=view_box)[children]


def group(at: Point, *children: h.Node, scale: float = 1, rotate: float = 0) -> h.Element:
    transform = f"translate({_format(at)}) rotate({rounded(rotate)}) scale({rounded(scale)})"
    return h.g(transform=transform)[children]


def path(classes: str, *commands: str | float | Point) -> h.Element:
    return h.path(classes, d=" ".join(map(_format, commands)))


def centred_text(text: str | int, at: Point, size: float) -> h.Element:
    return h.text(x=rounded(at[0]), y=rounded(at[1] + size * 0.35), font_size=rounded(size))[text]


def rounded(value: float) -> str:
    """Two decimals and no -0, so that floating-point error never makes two files differ."""
    return f"{round(value, 2) + 0.0:g}"


def _format(part: str | float | Point) -> str:
    if isinstance(part, tuple):
        return ",".join(map(rounded, part))
    return part if isinstance(part, str) else rounded(part)
