"""Branch and bound over outlines: a deadlock splits one, and a won trial is tried for real."""

from random import Random

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.outlines.deadlock import ways_out
from ringtable.fringers.solver.outlines.frontier import INFINITY, Frontier
from ringtable.fringers.solver.outlines.hops import hops_of
from ringtable.fringers.solver.outlines.outline import WIDTH, Choices, Outline, Raise
from ringtable.fringers.solver.outlines.schedule import Schedule
from ringtable.fringers.solver.outlines.trial import Trial
from ringtable.fringers.solver.trees import leaving_trees

_SCHEDULES = 4
_MOST_OUTLINES = 30_000
"""The search ends with so many waiting, which take about 100 MB."""
_CHEAPEST_EVERY_AT_FIRST = 8
_CHEAPEST_EVERY = 2
"""One outline in so many is the cheapest, before the first win and after."""
_EXACT_DISCOUNT = 5
"""The deadlock of an exact trial mostly has a way out that costs nothing."""


class OutlineSearch:
    """No win takes fewer than `bound` passes. Not for Bling-Bling."""

    def __init__(self, position: Round, budget: Budget) -> None:
        self._position = position
        self._budget = budget
        self._rng = Random(0)
        self._choices = Choices(position)
        self._trees = leaving_trees(self._choices.counts)
        self._next_tree = next(self._trees, None)
        self._frontier = Frontier()
        self._won_trial = INFINITY
        """The fewest passes of an outline that has won its trial."""
        self._tried = 0
        self._cheapest_every = _CHEAPEST_EVERY_AT_FIRST

    @property
    def bound(self) -> int:
        return min(self._won_trial, self._tree_passes(), self._frontier.least_rank)

    @property
    def is_bound_final(self) -> bool:
        """Whether the bound can rise no further."""
        return self.bound == self._won_trial or len(self._frontier) > _MOST_OUTLINES

    def advance(self, nodes: int, to_beat: int) -> list[Pass] | None:
        """Work for some nodes. Returns the shortest win found in fewer passes than `to_beat`."""
        budget, best = self._budget, None
        pause_at = budget.spent + nodes
        while budget.spent < pause_at and not budget.over and (taken := self._next(to_beat)):
            if (passes := self._try(*taken, to_beat)) is not None:
                best, to_beat = passes, len(passes)
                self._cheapest_every = _CHEAPEST_EVERY
        return best

    def _tree_passes(self) -> int:
        return self._next_tree.passes if self._next_tree else INFINITY

    def _next(self, to_beat: int) -> tuple[Outline, int] | None:
        frontier = self._frontier
        self._tried += 1
        if self.bound >= to_beat or len(frontier) > _MOST_OUTLINES:
            return None
        if self._tried % self._cheapest_every and (taken := frontier.take_promising(to_beat)):
            return taken
        if self._next_tree and self._tree_passes() < frontier.least_rank:
            frontier.add([self._choices.outline(self._next_tree)], 0)
            self._next_tree = next(self._trees, None)
        return frontier.take_cheapest(to_beat)

    def _try(self, outline: Outline, rank: int, to_beat: int) -> list[Pass] | None:
        self._budget.spend(self._choices.seats)
        trial = Trial(outline, exact=False)
        unmade = outline.passes - len(trial.passes)
        if trial.won:
            trial = Trial(outline, exact=True)
            unmade = (outline.passes - len(trial.passes)) // _EXACT_DISCOUNT
        if not trial.won:
            self._frontier.add(outline.split(ways_out(trial, to_beat)), rank, unmade)
            return None
        self._won_trial = min(self._won_trial, outline.passes)
        schedule = self._schedule(trial)
        if schedule.wins:
            return schedule.passes
        # They are put off, or they would keep every dearer outline waiting.
        self._frontier.add(outline.split(_variations(trial, schedule.stuck_at())), rank + 1)
        return None

    def _schedule(self, trial: Trial) -> Schedule:
        for _ in range(_SCHEDULES):
            self._budget.spend(len(trial.passes) // 2)
            schedule = Schedule(self._position, hops_of(trial, self._rng), self._rng)
            if schedule.wins:
                break
        return schedule


def _variations(trial: Trial, seats: list[int]) -> list[Raise]:
    """Raises that change what happens at these seats."""
    outline, choices = trial.outline, trial.outline.choices
    indices: list[int] = []
    for seat in seats:
        going = (ring for rings in trial.tasks[seat].by_finger for ring in rings)
        indices += [choices.goes[seat] + ring.number for ring in going]
        for start in choices.stays[seat], outline.levels[seat]:
            indices += range(start, start + WIDTH)
    return [(at, trial.first[at] + 1) for at in indices]
