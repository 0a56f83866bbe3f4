"""Means and shares, each with its sample size and a 95% confidence interval."""

from collections.abc import Sequence
from math import atan, cos, pi, sin, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    size: int
    value: float
    interval: tuple[float, float] | None
    """None for the mean of a single value."""

    @property
    def differs_from_zero(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


def share(outcomes: Sequence[bool]) -> Estimate:
    """With Wilson's interval, which has a width even when all or none succeed."""
    size, rate = len(outcomes), fmean(outcomes)
    weight = _Z**2 / size
    middle = (rate + weight / 2) / (1 + weight)
    half = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return Estimate(size, rate, (max(0.0, middle - half), min(1.0, middle + half)))


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval."""
    return pooled_mean([values])


def pooled_mean(groups: Sequence[Sequence[float]]) -> Estimate:
    """The interval is cut off at zero, since moves and times are never negative."""
    size, value, interval = _pooled(groups)
    return Estimate(size, value, (max(0.0, interval[0]), interval[1]) if interval else None)


def _pooled(groups: Sequence[Sequence[float]]) -> Estimate:
    """A stratified mean of equally large groups: only variance within a group counts."""
    size, value = sum(map(len, groups)), fmean(map(fmean, groups))
    if size == len(groups):
        return Estimate(size, value, None)
    variances = [stdev(group) ** 2 for group in groups]
    if not any(variances):
        return Estimate(size, value, (value, value))
    # Welch and Satterthwaite: groups of unequal spread give fewer degrees of freedom.
    effective_groups = sum(variances) ** 2 / sum(variance**2 for variance in variances)
    freedom = round(effective_groups * (len(groups[0]) - 1))
    half = _t_quantile(freedom) * sqrt(fmean(variances) / size)
    return Estimate(size, value, (value - half, value + half))


def difference(these: Sequence[Sequence[float]], those: Sequence[Sequence[float]]) -> Estimate:
    """With as many groups on each side, a - b is the pooled mean of 2a and -2b."""
    signed = [(2, group) for group in these] + [(-2, group) for group in those]
    return _pooled([[weight * value for value in group] for weight, group in signed])


def _t_quantile(freedom: int) -> float:
    """Student's t, by bisection. The standard library has none, and SciPy is over 100 MB."""
    low, high = _Z, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _t_within(middle, freedom) < CONFIDENCE else (low, middle)
    return high


def _t_within(bound: float, freedom: int) -> float:
    """The finite series for P(|t| < bound) with whole degrees of freedom."""
    angle, odd = atan(bound / sqrt(freedom)), freedom % 2
    term, total = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
