"""Outages: periods of a round's clock that do not count, as after a lost connection."""

from typing import TypeAlias

Outages: TypeAlias = tuple[tuple[int, int], ...]
"""(start, end) pairs, in order and without overlap."""


def with_outage(outages: Outages, since: int, now: int) -> Outages:
    earlier = tuple(outage for outage in outages if outage[1] < since)
    overlapped = [start for start, _ in outages[len(earlier) :]]
    return (*earlier, (min([since, *overlapped]), now))


def outage_ms(outages: Outages, until: int) -> int:
    return sum(min(end, until) - start for start, end in outages if start < until) if outages else 0
