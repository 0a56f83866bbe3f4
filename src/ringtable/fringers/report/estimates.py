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
    """With Wilson's interval, which stays honest when all or none succeed."""
    size, rate = len(outcomes), fmean(outcomes)
    pull = _Z**2 / size
    middle = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(size, rate, (max(0.0, middle - half), min(1.0, middle + half)))


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval."""
    return pooled_mean([values])


def pooled_mean(groups: Sequence[Sequence[float]]) -> Estimate:
    """Of moves or times, which are never negative, so neither is the interval."""
    size, value, interval = _pooled(groups)
    return Estimate(size, value, (max(0.0, interval[0]), interval[1]) if interval else None)


def _pooled(groups: Sequence[Sequence[float]]) -> Estimate:
    """Of equally large groups. They are chosen, not drawn, so only the spread within them errs."""
    size, value = sum(map(len, groups)), fmean(map(fmean, groups))
    if size == len(groups):
        return Estimate(size, value, None)
    variances = [stdev(group) ** 2 for group in groups]
    if not any(variances):
        return Estimate(size, value, (value, value))
    # Welch and Satterthwaite: groups of unequal spread give fewer degrees of freedom.
    alike = sum(variances) ** 2 / sum(variance**2 for variance in variances)
    half = _student(round(alike * (len(groups[0]) - 1))) * sqrt(fmean(variances) / size)
    return Estimate(size, value, (value - half, value + half))


def difference(these: Sequence[Sequence[float]], those: Sequence[Sequence[float]]) -> Estimate:
    """Of two pooled means with as many groups each: the mean of both, doubled and one negated."""
    signed = [(2, group) for group in these] + [(-2, group) for group in those]
    return _pooled([[weight * value for value in group] for weight, group in signed])


def _student(freedom: int) -> float:
    """The quantile of Student's t, found by halving."""
    low, high = _Z, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _mass_within(middle, freedom) < CONFIDENCE else (low, middle)
    return high


def _mass_within(bound: float, freedom: int) -> float:
    """The finite series for P(|t| < bound) with whole degrees of freedom."""
    angle, odd = atan(bound / sqrt(freedom)), freedom % 2
    term, total = cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
