"""The bots' skill levels, which differ in pace and in how often they slip."""

from enum import StrEnum
from random import Random


class Skill(StrEnum):
    NOVICE = "novice"
    STEADY = "steady"
    EXPERT = "expert"

    @property
    def pace_ms(self) -> int:
        """The mean time from one pass to the next, if the bot has a move."""
        return _PACE_MS[self]

    @property
    def slip_rate(self) -> float:
        """The share of passes to other bots that land on the wrong finger."""
        return _SLIP_RATE[self]


_PACE_MS = {Skill.NOVICE: 3500, Skill.STEADY: 2000, Skill.EXPERT: 1200}
_SLIP_RATE = {Skill.NOVICE: 0.2, Skill.STEADY: 0.02, Skill.EXPERT: 0.0}


def random_pause_ms(mean_ms: int, rng: Random) -> int:
    """A human-like pause: mostly a little under the mean, now and then much longer."""
    return round(mean_ms * rng.triangular(0.5, 1.7, 0.8))
