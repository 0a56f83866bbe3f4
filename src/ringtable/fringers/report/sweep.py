"""A sweep is every combination of the chosen settings. A sample is one deal's results."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

from ringtable.fringers import CardColour, Deal, Level, Round, deal, solve
from ringtable.fringers.bots import Skill
from ringtable.fringers.bots.timing import turn_due_at
from ringtable.fringers.hourglass import MAX_TIME_RINGS, Hourglass, default_time_rings
from ringtable.fringers.simulation import simulate

DEFAULT_ROUNDS = 5
DEFAULT_NODES = 3_000


class Setup(NamedTuple):
    players: int
    level: Level
    colour: CardColour
    bling: bool

    @property
    def default_time_rings(self) -> int:
        return default_time_rings(self.players, bling=self.bling)


class RoundResult(NamedTuple):
    """A round that bots played with all the time-rings that a table can have."""

    moves: int
    ended_at: int
    time_rings_needed: int | None
    """None if even those were too few."""

    def wins_with(self, time_rings: int) -> bool:
        return self.time_rings_needed is not None and self.time_rings_needed <= time_rings


class Sample(NamedTuple):
    """One deal, solved once and played once at each skill."""

    setup: Setup
    number: int
    par: int
    lower_bound: int
    plays: Mapping[Skill, RoundResult]

    @property
    def proved(self) -> bool:
        return self.par == self.lower_bound

    def share_of_default_time(self, skill: Skill) -> float:
        return self.plays[skill].ended_at / time_given(self.setup.default_time_rings)


@dataclass(frozen=True, slots=True)
class Sweep:
    players: tuple[int, ...]
    levels: tuple[Level, ...]
    colours: tuple[CardColour, ...]
    bling: tuple[bool, ...]
    skills: tuple[Skill, ...]
    time_rings: tuple[int, ...]
    rounds: int
    nodes: int
    seed: int

    @property
    def size(self) -> int:
        """How many deals."""
        return self.rounds * prod(map(len, (self.players, self.levels, self.colours, self.bling)))

    def jobs(self) -> Iterator[tuple[Setup, int]]:
        """Set-ups alternate, so that progress is even and the time left can be estimated."""
        for number in range(1, self.rounds + 1):
            for settings in product(self.players, self.levels, self.colours, self.bling):
                yield Setup(*settings), number

    def sample(self, job: tuple[Setup, int]) -> Sample:
        """Each job has its own seed, so its result depends on no other job or process."""
        setup, number = job
        seed = " ".join(map(str, (self.seed, *setup, number)))
        dealt = deal(setup.players, setup.level, setup.colour, bling=setup.bling, rng=Random(seed))
        best = solve(Round.start(dealt), nodes=self.nodes)
        plays = {skill: play(dealt, skill, Random(f"{seed} {skill}")) for skill in self.skills}
        return Sample(setup, number, len(best.moves), best.lower_bound, plays)


def by_setup(samples: Iterable[Sample]) -> dict[Setup, list[Sample]]:
    groups: dict[Setup, list[Sample]] = {}
    for sample in samples:
        groups.setdefault(sample.setup, []).append(sample)
    return groups


def play(dealt: Deal, skill: Skill, rng: Random) -> RoundResult:
    """The bots' pace ignores the time left, so one round serves every number of time-rings."""
    played = simulate(dealt, skill, rng, time_rings=MAX_TIME_RINGS)
    enough = (n for n in range(1, MAX_TIME_RINGS + 1) if played.ended_at < time_given(n))
    return RoundResult(len(played.moves), played.ended_at, next(enough, None))


@cache
def time_given(time_rings: int) -> int:
    """When the last sand runs out, if a bot turns the hourglass."""
    hourglass = Hourglass.start(time_rings, now=0)
    while due := turn_due_at(hourglass, hourglass.turned_at):
        hourglass = hourglass.turn(due)
    return hourglass.runs_out_at
