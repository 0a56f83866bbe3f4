"""The stretches of a round's clock that do not count, because of a fault."""

from typing import TypeAlias

Gaps: TypeAlias = tuple[tuple[int, int], ...]
"""Each with its start and end. They are in order, and do not overlap."""


def with_gap(gaps: Gaps, since: int, now: int) -> Gaps:
    earlier = tuple(gap for gap in gaps if gap[1] < since)
    overlapped = [start for start, _ in gaps[len(earlier) :]]
    return (*earlier, (min([since, *overlapped]), now))


def time_in(gaps: Gaps, until: int) -> int:
    return sum(min(end, until) - start for start, end in gaps if start < until) if gaps else 0
