"""Adapting to a team's speed: the tight timer, and a harder round after an easy win."""

from math import ceil, sqrt
from statistics import fmean

from msgspec import Struct

from ringtable.fringers import CardColour, Level
from ringtable.fringers.hourglass import (
    LOST_PER_TURN_MS,
    MAX_SAND_SECONDS,
    MAX_TIME_RINGS,
    Hourglass,
)
from ringtable.fringers.series import LADDER
from ringtable.fringers.table.messages import SandFitted
from ringtable.fringers.table.options import MIN_SAND_SECONDS, FringersOptions
from ringtable.fringers.tension import Tension

COMFORTABLE_SHARE = 1 / 3
"""A win is comfortable with this much of all the time unused."""
_TIGHTER = {Tension.BOX: Tension.TENSE, Tension.TENSE: Tension.BRUTAL}
_REMEMBERED_PACES = 3
_SLACK = 1.1
_SLOWDOWN_AFTER_LOSS = 1.25
_ONE_HAND_PACE_MS = 6_000
"""Assumed until a team has won. It is divided by the root of the number of players."""


class HarderRoundOffer(Struct, frozen=True):
    """Ways to make the next round harder."""

    step: tuple[Level, CardColour] | None
    time_rings: int | None
    tight: bool
    tension: Tension | None = None


def paces_after_win(paces: tuple[float, ...], elapsed_ms: int, par: int) -> tuple[float, ...]:
    """A pace is a win's milliseconds per move of par, so it includes detours and pauses."""
    return (*paces, elapsed_ms / par)[-_REMEMBERED_PACES:] if par else paces


def paces_after_loss(paces: tuple[float, ...], players: int) -> tuple[float, ...]:
    """A slower pace, for the round after a loss to a tight timer."""
    return (_pace(paces, players) * _SLOWDOWN_AFTER_LOSS,)


def _pace(paces: tuple[float, ...], players: int) -> float:
    return fmean(paces) if paces else _ONE_HAND_PACE_MS / sqrt(players)


def fit_sand(par: int, paces: tuple[float, ...], players: int, sand_ms: int) -> SandFitted:
    """The time-rings and sand that just allow par at the team's pace, in runs near `sand_ms`."""
    needed = par * _SLACK * _pace(paces, players)
    runs = min(MAX_TIME_RINGS, max(1, round(needed / sand_ms)))
    seconds = ceil((needed + (runs - 1) * LOST_PER_TURN_MS) / runs / 1000)
    return SandFitted(runs, 1000 * min(MAX_SAND_SECONDS, max(MIN_SAND_SECONDS, seconds)))


def offer_after_win(
    options: FringersOptions,
    hourglass: Hourglass | None,
    time_rings: int,
    elapsed_ms: int,
    now: int,
) -> HarderRoundOffer | None:
    if options.series or options.deal:
        return None
    higher = LADDER[LADDER.index((options.level, options.colour)) + 1 :]
    step = higher[0] if higher and not options.custom_cards else None
    if hourglass is None:
        return HarderRoundOffer(step, None, tight=False) if step else None
    unused = hourglass.time_left(now)
    if unused < COMFORTABLE_SHARE * (unused + elapsed_ms):
        return None
    tighter = _TIGHTER.get(options.tension)
    if options.timer_in_force != "sand":
        return HarderRoundOffer(step, None, False, tighter) if step or tighter else None
    enough = max(1, ceil(elapsed_ms * _SLACK / hourglass.capacity))
    return HarderRoundOffer(step, enough if enough < time_rings else None, True, tighter)
