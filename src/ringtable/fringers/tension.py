"""Tense and Brutal: sand that is fitted to the deal, and to how a table has played so far."""

from enum import StrEnum
from math import exp, log, sqrt
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple, Self

from ringtable.fringers.deals import Deal
from ringtable.fringers.hourglass import (
    LOST_PER_TURN_MS,
    MAX_SAND_SECONDS,
    MAX_TIME_RINGS,
    SAND_MS,
)
from ringtable.fringers.simulation import casual_players, simulate


class Tension(StrEnum):
    BOX = "box"
    TENSE = "tense"
    BRUTAL = "brutal"


WIN_SHARES = {Tension.TENSE: 0.65, Tension.BRUTAL: 0.35}
REHEARSALS = 9
_REHEARSAL_PACE_MS = 1_000
_REHEARSAL_TIME_RINGS = 8
_FEWEST_SECONDS = 5
# Standard deviations of the logarithm of a time, so 0.1 is about a tenth of it.
_NEW_TABLE_DOUBT = 0.6
_NEW_KIND_DOUBT = 0.2
_DRIFT_PER_ROUND = 0.04
_MISFIT_PER_ROUND = 0.12
_SLOWER_PER_WIN_OWED = 0.06
_MOST_WINS_OWED = 4
_NORMAL = NormalDist()


class Rehearsal(NamedTuple):
    """How long casual players take over a deal, at a second a pass."""

    ms: int
    spread: float
    """The standard deviation of the logarithm."""


def rehearse(deal: Deal, times: int = REHEARSALS) -> Rehearsal:
    rng, players = Random(0), casual_players(deal.players)
    rounds = [
        simulate(
            deal,
            rng=rng,
            bots=players,
            pace_ms=_REHEARSAL_PACE_MS,
            time_rings=_REHEARSAL_TIME_RINGS,
        )
        for _ in range(times)
    ]
    logs = [log(max(played.ended_at, _REHEARSAL_PACE_MS)) for played in rounds]
    return Rehearsal(round(exp(fmean(logs))), round(stdev(logs), 3))


class Sand(NamedTuple):
    time_rings: int
    sand_ms: int


class TablePace(NamedTuple):
    """How many times as long as a rehearsal a table takes: a Kalman filter on the logarithm."""

    mean: float = log(3)
    variance: float = _NEW_TABLE_DOUBT**2
    wins_owed: float = 0
    """How far the table is behind its share of wins. It corrects whatever the filter gets wrong."""

    def in_doubt(self) -> Self:
        """For other players or another level, where the table may do better or worse."""
        variance = min(self.variance + _NEW_KIND_DOUBT**2, _NEW_TABLE_DOUBT**2)
        return self._replace(variance=variance)

    def fit(self, rehearsal: Rehearsal, tension: Tension) -> Sand:
        luck = _NORMAL.inv_cdf(WIN_SHARES[tension]) * self._spread(rehearsal)
        ms = rehearsal.ms * exp(self.mean + luck + self.wins_owed * _SLOWER_PER_WIN_OWED)
        runs = min(MAX_TIME_RINGS, max(1, round(ms / SAND_MS)))
        seconds = round((ms + (runs - 1) * LOST_PER_TURN_MS) / runs / 1000)
        return Sand(runs, 1000 * min(MAX_SAND_SECONDS, max(_FEWEST_SECONDS, seconds)))

    def after(self, rehearsal: Rehearsal, tension: Tension, elapsed_ms: int, *, won: bool) -> Self:
        """With one more round. A loss only says that the table needed longer than it had."""
        if not elapsed_ms:
            return self
        spread = self._spread(rehearsal)
        surprise, learnt = (log(elapsed_ms / rehearsal.ms) - self.mean) / spread, 1.0
        if not won:
            surprise, learnt = _at_least(surprise)
        gain = self.variance / spread**2
        owed = self.wins_owed + (WIN_SHARES[tension] - won if tension in WIN_SHARES else 0)
        return self._replace(
            mean=self.mean + gain * surprise * spread,
            variance=self.variance * (1 - gain * learnt) + _DRIFT_PER_ROUND**2,
            wins_owed=min(_MOST_WINS_OWED, max(-_MOST_WINS_OWED, owed)),
        )

    def _spread(self, rehearsal: Rehearsal) -> float:
        return sqrt(self.variance + rehearsal.spread**2 + _MISFIT_PER_ROUND**2)


def _at_least(bound: float) -> tuple[float, float]:
    """The mean of a standard normal that is above a bound, and the variance that this removes."""
    bound = min(bound, 5)  # Further out, the tail is too thin to divide by.
    mean = _NORMAL.pdf(bound) / _NORMAL.cdf(-bound)
    return mean, mean * (mean - bound)
