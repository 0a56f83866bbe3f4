"""Reviewing a game: which moves made the shortest win longer.

The *total* after some moves is their number plus the length of the shortest known win from there.
It never falls as the game goes on, and where it rises, moves were lost. So a stretch with the same
total at both ends needs no search, and the others are halved until the searches run out.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from ringtable.fringers.bots.plan import remaining_win
from ringtable.fringers.documents import Game
from ringtable.fringers.moves import Move
from ringtable.fringers.round import Round
from ringtable.fringers.solver import DEFAULT_NODES, solve

_NODES_PER_SEARCH = 2_000
_SEARCHES_TIMES_PLAYERS = 200
"""A search among more hands takes longer, so there are fewer."""


class Mistake(NamedTuple):
    """Moves `first` to `last`, from 1, after which the best known win is `cost` moves longer."""

    first: int
    last: int
    cost: int
    proved: bool
    """Whether the wins before and after are both proved shortest."""
    better: tuple[Move, ...]
    """A win from the position before move `first`."""


class Review(NamedTuple):
    par: int
    proved: bool
    mistakes: tuple[Mistake, ...]


def review(game: Game) -> Review:
    """Takes a bounded number of searches, however long the game. Raises IllegalMoveError."""
    wins = _KnownWins(game)
    wins.search(0, DEFAULT_NODES)
    if game.moves:
        wins.search(len(game.moves), _NODES_PER_SEARCH)
    for _ in range(_SEARCHES_TIMES_PLAYERS // game.deal.players):
        stretches = [mistake for mistake in wins.mistakes() if mistake.first < mistake.last]
        if not stretches:
            break
        worst = max(stretches, key=lambda s: s.cost / (s.last - s.first + 1))
        wins.search((worst.first + worst.last) // 2, _NODES_PER_SEARCH)
    return Review(wins.total(0), wins.is_proved(0), tuple(wins.mistakes()))


class _KnownWins:
    """The shortest known wins from points of a game. A point is a number of moves made."""

    def __init__(self, game: Game) -> None:
        self._moves = game.moves
        self._positions = list(accumulate(game.moves, Round.apply, initial=Round.start(game.deal)))
        self._wins: dict[int, tuple[Move, ...]] = {}
        self._least_totals: dict[int, int] = {}

    def total(self, point: int) -> int:
        return point + len(self._wins[point])

    def is_proved(self, point: int) -> bool:
        bounds = (least for at, least in self._least_totals.items() if at <= point)
        return max(bounds) == self.total(point)

    def mistakes(self) -> Iterator[Mistake]:
        for before, after in pairwise(sorted(self._wins)):
            if cost := self.total(after) - self.total(before):
                proved = self.is_proved(before) and self.is_proved(after)
                yield Mistake(before + 1, after, cost, proved, self._wins[before])

    def search(self, point: int, nodes: int) -> None:
        before = max((at for at in self._wins if at < point), default=None)
        after = min((at for at in self._wins if at > point), default=None)
        known = [self._win_from(at, point) for at in (before, after) if at is not None]
        best = min((win for win in known if win is not None), key=len, default=None)
        solution = solve(self._positions[point], nodes=nodes, known=best)
        self._least_totals[point] = point + solution.lower_bound
        self._keep(point, solution.moves)
        # Improve later points too, or a move would be blamed for a weaker search after it.
        for later in sorted(at for at in self._wins if at > point):
            win = self._win_from(point, later)
            if win is None or len(win) >= len(self._wins[later]):
                break
            self._keep(later, win)
            point = later

    def _win_from(self, source: int, point: int) -> tuple[Move, ...] | None:
        """The win known from `source`, adapted to start from `point`."""
        if source > point:
            return self._moves[point:source] + self._wins[source]
        return remaining_win(self._positions[source], self._wins[source], self._moves[source:point])

    def _keep(self, point: int, win: tuple[Move, ...]) -> None:
        self._wins[point] = win
        for earlier in self._wins:
            if earlier < point and self.total(earlier) > self.total(point):
                self._wins[earlier] = self._moves[earlier:point] + win
