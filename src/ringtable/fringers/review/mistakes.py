"""Where a review searches, and what it takes to blame a move.

A stretch with the same total at both ends needs no search, and the others are halved until the
nodes run out. A total may also rise because the later search was less lucky. So a rise is a mistake
only if a bound proves it, or if it is one move, with a cause that anybody can see, and outlasts a
longer search.
"""

from typing import NamedTuple

from ringtable.fringers.documents import Game
from ringtable.fringers.moves import Move
from ringtable.fringers.review.causes import PLAIN_TO_SEE, Cause, cause_of
from ringtable.fringers.review.known_wins import KnownWins, Rise
from ringtable.fringers.solver import DEFAULT_NODES

FIRST_LOOK_NODES = 9_000
_ALL_NODES = 100_000
_SEARCHES_AT_LEAST = 5
_SEARCH_NODES = 1_200
_SECOND_SEARCH_NODES = 8_000


class Mistake(NamedTuple):
    """Moves `first` to `last`, from 1, after which the best known win is `cost` moves longer."""

    first: int
    last: int
    cost: int
    proved: bool
    """Whether the wins before and after are both proved shortest."""
    better: tuple[Move, ...]
    """A win from the position before move `first`."""
    least_cost: int
    """The part of the cost that is proved. With none, the move is only suspected."""
    cause: Cause | None
    """For a single move."""


class Review(NamedTuple):
    par: int
    proved: bool
    mistakes: tuple[Mistake, ...]
    complete: bool
    """Whether more nodes would change nothing."""


def review(game: Game, nodes: int = _ALL_NODES) -> Review:
    """Takes about `nodes` at most, however long the game. Raises IllegalMoveError."""
    wins = KnownWins(game)
    wins.search(0, min(DEFAULT_NODES, nodes // _SEARCHES_AT_LEAST))
    if game.moves:
        wins.search(len(game.moves), _SEARCH_NODES)
    searched_again: set[int] = set()
    while wins.spent < nodes:
        rises = wins.rises()
        if stretches := [rise for rise in rises if rise.moves > 1]:
            worst = max(stretches, key=lambda rise: _promise(wins, rise))
            wins.search((worst.before + worst.after + 1) // 2, _SEARCH_NODES)
            continue
        doubts = [p for r in rises for p in wins.unproved_ends(r) if p not in searched_again]
        if not doubts or wins.spent + _SECOND_SEARCH_NODES > nodes:
            break
        # The later a position, the likelier a proof.
        searched_again.add(max(doubts))
        wins.search(max(doubts), _SECOND_SEARCH_NODES)
    rises = wins.rises()
    mistakes = (_mistake(game, wins, rise, rise.after in searched_again) for rise in rises)
    complete = wins.is_proved(0) and all(rise.moves == 1 and rise.proved for rise in rises)
    return Review(wins.total(0), wins.is_proved(0), tuple(filter(None, mistakes)), complete)


def _promise(wins: KnownWins, rise: Rise) -> tuple[float, float]:
    """The loss for each move. Among fewer hands a search is quicker, and proves more."""
    work = rise.moves * len(wins.positions[rise.before].circle) ** 2
    return rise.least_cost / work, rise.cost / work


def _mistake(game: Game, wins: KnownWins, rise: Rise, searched_again: bool) -> Mistake | None:
    before, after, cost, least_cost, proved = rise
    better, cause = wins.win_from(before), None
    if rise.moves == 1:
        cause = cause_of(wins.positions[before], game.moves[before], better)
    if least_cost or (searched_again and cause and cause.kind in PLAIN_TO_SEE):
        return Mistake(before + 1, after, cost, proved, better, least_cost, cause)
    return None
