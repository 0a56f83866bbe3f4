"""The shortest known wins from points of a game. A point is a number of moves made.

The *total* at a point is that number plus the length of the win from there. It never falls as the
game goes on, and neither does the least that it could be.
"""

from itertools import accumulate, pairwise
from typing import NamedTuple

from ringtable.fringers.bots.plan import remaining_win
from ringtable.fringers.documents import Game
from ringtable.fringers.moves import Move
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.solution import solve_within

_FIRST_PLAN_NODES = 5
"""About what the plan outside a search's budget costs, over the square of the hands in play."""


class Rise(NamedTuple):
    """The total is `cost` higher at one point than at the last, and surely `least_cost`."""

    before: int
    after: int
    cost: int
    least_cost: int
    proved: bool

    @property
    def moves(self) -> int:
        return self.after - self.before


class KnownWins:
    def __init__(self, game: Game) -> None:
        self.positions = list(accumulate(game.moves, Round.apply, initial=Round.start(game.deal)))
        self.spent = 0
        self._moves = game.moves
        self._wins: dict[int, tuple[Move, ...]] = {}
        self._least_totals: dict[int, int] = {}

    def win_from(self, point: int) -> tuple[Move, ...]:
        return self._wins[point]

    def total(self, point: int) -> int:
        return point + len(self._wins[point])

    def is_proved(self, point: int) -> bool:
        return self._least_totals[point] == self.total(point)

    def unproved_ends(self, rise: Rise) -> list[int]:
        return [point for point in rise[:2] if not self.is_proved(point)]

    def rises(self) -> list[Rise]:
        return [
            Rise(
                before,
                after,
                cost,
                max(0, self._least_totals[after] - self.total(before)),
                self.is_proved(before) and self.is_proved(after),
            )
            for before, after in pairwise(sorted(self._wins))
            if (cost := self.total(after) - self.total(before))
        ]

    def search(self, point: int, nodes: int) -> None:
        before = max((at for at in self._wins if at < point), default=None)
        after = min((at for at in self._wins if at > point), default=None)
        sources = [at for at in (before, point, after) if at is not None and at in self._wins]
        known = [self._adapted(at, point) for at in sources]
        best = min((win for win in known if win is not None), key=len, default=None)
        position, budget = self.positions[point], Budget(nodes)
        solution = solve_within(position, budget, best)
        self.spent += budget.spent + _FIRST_PLAN_NODES * len(position.circle) ** 2 + len(self._wins)
        self._raise_least(point, point + solution.lower_bound)
        self._keep(point, solution.moves)
        # Improve later points too, or a move would be blamed for a weaker search after it.
        for later in sorted(at for at in self._wins if at > point):
            win = self._adapted(point, later)
            if win is None or len(win) >= len(self._wins[later]):
                break
            self._keep(later, win)
            point = later

    def _adapted(self, source: int, point: int) -> tuple[Move, ...] | None:
        """The win known from `source`, adapted to start from `point`."""
        if source >= point:
            return self._moves[point:source] + self._wins[source]
        return remaining_win(self.positions[source], self._wins[source], self._moves[source:point])

    def _raise_least(self, point: int, least: int) -> None:
        totals = self._least_totals
        totals[point] = max([least, *(other for at, other in totals.items() if at <= point)])
        for later in totals:
            if later > point:
                totals[later] = max(totals[later], least)

    def _keep(self, point: int, win: tuple[Move, ...]) -> None:
        self._wins[point] = win
        for earlier in self._wins:
            if earlier < point and self.total(earlier) > self.total(point):
                self._wins[earlier] = self._moves[earlier:point] + win
