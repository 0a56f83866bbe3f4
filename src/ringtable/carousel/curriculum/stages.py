"""The curriculum's stages. A spec gives each puzzle's size, and the solver finds a ride to suit."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from ringtable.carousel.analysis import can_force
from ringtable.carousel.curriculum.puzzles import Task, passes_short, ways_to_win, wins
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.seating import open_positions
from ringtable.carousel.setup import MissedClaim, Setup
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.wizards import Wizard, wizard_move
from ringtable.core.precomputed import precomputed

_Strategy = Callable[[Ride], Move]

_MOST_WAYS_TO_LIST = 6
_WINNABLE_STEPS = (0, 3, 5, 6, 10)
"""Where "it can't be done" is on offer, these slots get a ride that can be won."""


class _StageSpec(NamedTuple):
    task: Task
    sizes: tuple[int, ...]
    """The positions of each puzzle."""
    rotations: int
    """The rings last for this many at most."""
    wizard: Wizard | None = None


_STAGE_SPECS = (
    _StageSpec(Task.PREDICT, (4, 4, 5, 5, 6, 6, 7, 8), 5),
    _StageSpec(Task.WIN, (4, 4, 5, 5, 6, 6, 7, 7, 8, 8), 4),
    _StageSpec(Task.FEWEST, (4, 4, 4, 4, 5, 5, 5, 6), 8),
    _StageSpec(Task.EVERY, (4, 5, 5, 6, 7, 7, 8, 8), 5),
    _StageSpec(Task.POSSIBLE, (4, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8), 5),
    _StageSpec(Task.DUEL, (4, 5, 6), 4, Wizard.PIP),
    _StageSpec(Task.DUEL, (5, 6, 7), 6, Wizard.MORWEN),
    _StageSpec(Task.DUEL, (5, 6, 8), 7, Wizard.ALDEBRAND),
)


@dataclass(frozen=True, slots=True)
class Stage:
    task: Task
    wizard: Wizard | None
    rides: tuple[Setup, ...]
    """The easiest first."""

    @property
    def name(self) -> str:
        return self.wizard.name.lower() if self.wizard else self.task.value

    def id_of(self, ride: Setup) -> str:
        """The id holds the whole set-up, so saved progress can never refer to another puzzle."""
        return "-".join(map(str, (self.name, ride.positions, ride.rings, *ride.players)))


@precomputed
def curriculum() -> tuple[Stage, ...]:
    # The seats of each size are handed out in turn, so that every seat is used.
    handed_out = defaultdict[int, Iterator[int]](count)
    stages = []
    for spec in _STAGE_SPECS:
        seats = [next(handed_out[size]) % size + 1 for size in spec.sizes]
        chosen = sorted(
            (_choose(spec, step, seat) for step, seat in enumerate(seats)), key=lambda c: c[0]
        )
        stages.append(Stage(spec.task, spec.wizard, tuple(ride for _, ride in chosen)))
    return tuple(stages)


def draw_rides(task: Task, number: int, rng: Random) -> list[Setup]:
    """New rides like the first ones of a stage, the easiest first. It is quick: it grades few."""
    spec = next(spec for spec in _STAGE_SPECS if spec.task is task)
    chosen: dict[Setup, float] = {}
    for step, size in enumerate(spec.sizes[:number]):
        rides = [ride for seat in range(1, size + 1) for ride in _candidates(spec, size, seat)]
        rng.shuffle(rides)
        for ride in rides:
            if all((r.positions, r.rings) != (size, ride.rings) for r in chosen) and _suits(
                spec, step, ride, ways := ways_to_win(ride)
            ):
                chosen[ride] = _difficulty(task, ride, ways)
                break
    return sorted(chosen, key=chosen.__getitem__)


def _choose(spec: _StageSpec, step: int, seat: int) -> tuple[float, Setup]:
    """The later the step, the harder its ride is among those that suit."""
    graded = [
        (_difficulty(spec.task, ride, ways), ride)
        for ride in _candidates(spec, spec.sizes[step], seat)
        if _suits(spec, step, ride, ways := ways_to_win(ride))
    ]
    graded.sort(key=lambda candidate: candidate[0])
    return graded[len(graded) * (step + 1) // (len(spec.sizes) + 1)]


def _candidates(spec: _StageSpec, positions: int, seat: int) -> Iterator[Setup]:
    rivals = open_positions(seat, positions)
    seatings = [(seat, rival) for rival in rivals] if spec.wizard else [(seat,)]
    for rings in range(positions + 1, positions * spec.rotations + 1):
        for players in seatings:
            yield Setup(positions, rings, players, missed_claim=MissedClaim.AUTOMATIC)


def _suits(spec: _StageSpec, step: int, ride: Setup, ways: list[str]) -> bool:
    match spec.task:
        case Task.PREDICT:
            return True
        case Task.WIN | Task.DUEL:
            return bool(ways) and _defeats_simple_strategies(spec.wizard, ride)
        case Task.FEWEST:
            return not wins(ride, "") and len({way.count(Move.PASS) for way in ways}) > 1
        case Task.EVERY:
            return 1 < len(ways) <= _MOST_WAYS_TO_LIST
        case Task.POSSIBLE:
            # Winnable or not, it needs several passes, so the answer is not obvious.
            winnable = step in _WINNABLE_STEPS
            return bool(ways) == winnable and passes_short(ride) >= min(3, ride.positions // 2)


def _difficulty(task: Task, ride: Setup, ways: list[str]) -> float:
    """Where the task is to win: how many rides a player who tosses a coin needs for one win."""
    if task in (Task.PREDICT, Task.FEWEST, Task.POSSIBLE):
        return ride.rings
    if task is Task.EVERY:
        return len(ways)
    return 1 / sum(0.5 ** len(way) for way in ways)


def _defeats_simple_strategies(wizard: Wizard | None, setup: Setup) -> bool:
    """Whether always taking, always passing and, against a stronger Wizard, Pip's play all lose."""
    strategies: list[_Strategy] = [lambda _: Move.TAKE]
    # Whoever rides behind a perfect rival wins by passing every time, or not at all.
    if setup.players[0] == min(setup.players):
        strategies.append(lambda _: Move.PASS)
    if wizard and wizard > Wizard.PIP:
        strategies.append(partial(wizard_move, Wizard.PIP))
    return not any(strategy_wins(strategy, wizard, setup) for strategy in strategies)


def needs_thought(setup: Setup, wizard: Wizard | None = None) -> bool:
    """Whether the first player can force the gold, but not by always taking or always passing."""
    return (
        can_force(Solver(setup), Ride.start(setup), setup.players[0])
        and not strategy_wins(lambda _: Move.TAKE, wizard, setup)
        and not strategy_wins(lambda _: Move.PASS, wizard, setup)
    )


def strategy_wins(strategy: _Strategy, wizard: Wizard | None, setup: Setup) -> bool:
    ride, player = Ride.start(setup), setup.players[0]
    while not ride.is_over:
        if ride.why_illegal(Move.PASS):
            ride = ride.apply(Move.TAKE)
        elif wizard and ride.position != player:
            ride = ride.apply(wizard_move(wizard, ride))
        else:
            ride = ride.apply(strategy(ride))
    return ride.winner == player
