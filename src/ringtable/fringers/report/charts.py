"""The two kinds of chart. Each stands beside a table of its numbers."""

from collections.abc import Iterator, Mapping, Sequence

from ringtable.core.html.drawing import Point, lettering, path, picture, placed
from ringtable.core.html.markup import Markup, number, tag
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


def bar(estimate: Estimate, full: float) -> Markup:
    """As wide as its cell, with a whisker for the interval."""

    def across(value: float) -> str:
        return f"{number(100 * value / full)}%"

    parts = [tag("rect", y=3, width=across(estimate.value), height=16, rx=4)]
    if estimate.interval:
        low, high = map(across, estimate.interval)
        parts.append(tag("line", x1=low, x2=high, y1=11, y2=11))
        parts += (tag("line", x1=end, x2=end, y1=6, y2=16) for end in (low, high))
    return tag("svg.bar", parts, aria_hidden="true")


def legend(skills: Sequence[Skill]) -> Markup:
    def key(skill: Skill) -> Markup:
        line = path("curve", "M", (-16, 0), "H", 16)
        return picture(f"key.{skill}", "-18 -7 36 14", None, line, path("mark", _MARKS[skill]))

    return tag("ul.legend", (tag("li", key(skill), skill.title()) for skill in skills))


def win_curves(
    label: str, time_rings: Sequence[int], default: int, rates: Mapping[Skill, Sequence[Estimate]]
) -> Markup:
    """Win rate against time-rings, with a band for the interval and a flag at the default."""
    first, last = min(time_rings[0], default), max(time_rings[-1], default)

    def across(rings: int) -> float:
        part = (rings - first) / (last - first) if last > first else 0.5
        return _LEFT + _INSET + part * (_RIGHT - _LEFT - 2 * _INSET)

    ticks = range(first, last + 1, 1 if last - first < _MOST_TICKS else 2)
    places = [across(rings) for rings in time_rings]
    return picture(
        "curves",
        "0 0 320 206",
        label,
        _grid(),
        (lettering(rings, (across(rings), _BOTTOM + 14), 12) for rings in ticks),
        lettering("time-rings", ((_LEFT + _RIGHT) / 2, _BOTTOM + 31), 12),
        path("default", "M", (across(default), _TOP - 9), "V", _BOTTOM),
        lettering("default", (across(default), _TOP - 17), 12),
        (tag(f"g.{skill}", _band(places, each)) for skill, each in rates.items()),
        (tag(f"g.{skill}", _curve(places, each, skill)) for skill, each in rates.items()),
    )


def _height(rate: float) -> float:
    return _BOTTOM - rate * (_BOTTOM - _TOP)


def _grid() -> Iterator[Markup]:
    for rate in (0, 0.25, 0.5, 0.75, 1):
        yield path("grid", "M", (_LEFT, _height(rate)), "H", _RIGHT)
        yield lettering(f"{rate:.0%}", (_LEFT - 22, _height(rate)), 12)


def _band(places: Sequence[float], rates: Sequence[Estimate]) -> Markup:
    spans = [(x, rate.interval) for x, rate in zip(places, rates, strict=True) if rate.interval]
    lower: list[Point] = [(x, _height(low)) for x, (low, _) in spans]
    upper: list[Point] = [(x, _height(high)) for x, (_, high) in reversed(spans)]
    return path("band", "M", *lower, *upper, "Z")


def _curve(places: Sequence[float], rates: Sequence[Estimate], skill: Skill) -> Iterator[Markup]:
    points = [(x, _height(rate.value)) for x, rate in zip(places, rates, strict=True)]
    yield path("curve", "M", *points)
    yield from (placed(point, path("mark", _MARKS[skill])) for point in points)
