"""One setting at a time, averaged over all the others."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ringtable.fringers.report.estimates import Estimate, difference, pooled_mean
from ringtable.fringers.report.sweep import Sample, Setup, by_setup

Measure: TypeAlias = Callable[[Sample], float]

SETTINGS: dict[str, Callable[[Setup], str]] = {
    "Players": lambda setup: str(setup.players),
    "Level": lambda setup: setup.level.title(),
    "Cards": lambda setup: setup.colour.title(),
    "Bling-Bling": lambda setup: "With" if setup.bling else "Without",
}


class Comparison(NamedTuple):
    choice: str
    mean: Estimate
    step: Estimate | None
    """What this choice adds to the one before it."""


def compare(samples: Sequence[Sample], setting: str, measure: Measure) -> Iterator[Comparison]:
    choices: dict[str, list[list[float]]] = {}
    for setup, group in by_setup(samples).items():
        choices.setdefault(SETTINGS[setting](setup), []).append(list(map(measure, group)))
    before = None
    for choice, groups in choices.items():
        yield Comparison(
            choice, pooled_mean(groups), difference(groups, before) if before else None
        )
        before = groups
