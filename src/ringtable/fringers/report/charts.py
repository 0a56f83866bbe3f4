"""The report's charts: bars for means, and curves for win rates."""

from collections.abc import Iterator, Mapping, Sequence

import htpy as h

from ringtable.core.html.inline_svg import Point, centred_text, group, path, rounded, svg
from ringtable.fringers.bots import Skill
from ringtable.fringers.report.estimates import Estimate

_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 306, 26, 166
_INSET = 10
_MOST_TICKS = 12
_MARKS = {
    Skill.NOVICE: "M-4,0a4,4 0 1 0 8,0a4,4 0 1 0-8,0",
    Skill.STEADY: "M-3.5,-3.5h7v7h-7z",
    Skill.EXPERT: "M0,-5l4.5,8h-9z",
}


def bar(estimate: Estimate, full: float) -> h.Element:
    """The value `full` fills the cell. An error bar shows the interval."""

    def x_of(value: float) -> str:
        return f"{rounded(100 * value / full)}%"

    parts = [h.rect(y=3, width=x_of(estimate.value), height=16, rx=4)]
    if estimate.interval:
        low, high = map(x_of, estimate.interval)
        parts.append(h.line(x1=low, x2=high, y1=11, y2=11))
        parts += (h.line(x1=end, x2=end, y1=6, y2=16) for end in (low, high))
    return h.svg(".bar", aria_hidden="true")[parts]


def legend(skills: Sequence[Skill]) -> h.Element:
    def key(skill: Skill) -> h.Element:
        line = path(".curve", "M", (-16, 0), "H", 16)
        return svg(f".key.{skill}", "-18 -7 36 14", None, line, path(".mark", _MARKS[skill]))

    return h.ul(".legend")[(h.li[key(skill), skill.title()] for skill in skills)]


def win_curves(
    label: str, time_rings: Sequence[int], default: int, rates: Mapping[Skill, Sequence[Estimate]]
) -> h.Element:
    """Win rate against time-rings, with a band for the interval and a line at the default."""
    first, last = min(time_rings[0], default), max(time_rings[-1], default)

    def x_of(rings: int) -> float:
        part = (rings - first) / (last - first) if last > first else 0.5
        return _LEFT + _INSET + part * (_RIGHT - _LEFT - 2 * _INSET)

    ticks = range(first, last + 1, 1 if last - first < _MOST_TICKS else 2)
    xs = [x_of(rings) for rings in time_rings]
    return svg(
        ".curves",
        "0 0 320 206",
        label,
        _grid(),
        (centred_text(rings, (x_of(rings), _BOTTOM + 14), 12) for rings in ticks),
        centred_text("time-rings", ((_LEFT + _RIGHT) / 2, _BOTTOM + 31), 12),
        path(".default", "M", (x_of(default), _TOP - 9), "V", _BOTTOM),
        centred_text("default", (x_of(default), _TOP - 17), 12),
        (h.g(class_=skill)[_band(xs, each)] for skill, each in rates.items()),
        (h.g(class_=skill)[_curve(xs, each, skill)] for skill, each in rates.items()),
    )


def _y_of(rate: float) -> float:
    return _BOTTOM - rate * (_BOTTOM - _TOP)


def _grid() -> Iterator[h.Element]:
    for rate in (0, 0.25, 0.5, 0.75, 1):
        yield path(".grid", "M", (_LEFT, _y_of(rate)), "H", _RIGHT)
        yield centred_text(f"{rate:.0%}", (_LEFT - 22, _y_of(rate)), 12)


def _band(xs: Sequence[float], rates: Sequence[Estimate]) -> h.Element:
    spans = [(x, rate.interval) for x, rate in zip(xs, rates, strict=True) if rate.interval]
    lower: list[Point] = [(x, _y_of(low)) for x, (low, _) in spans]
    upper: list[Point] = [(x, _y_of(high)) for x, (_, high) in reversed(spans)]
    return path(".band", "M", *lower, *upper, "Z")


def _curve(xs: Sequence[float], rates: Sequence[Estimate], skill: Skill) -> Iterator[h.Element]:
    points = [(x, _y_of(rate.value)) for x, rate in zip(xs, rates, strict=True)]
    yield path(".curve", "M", *points)
    yield from (group(point, path(".mark", _MARKS[skill])) for point in points)
