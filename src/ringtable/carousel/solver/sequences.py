"""Winning sequences: a player's own choices at silver rings that bring them the gold.

A rival, if there is one, answers with best play. The gold ring is no choice, so it has no letter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from math import comb, perm

from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import Setup
from ringtable.carousel.solver.search import CHOICES, Solver
from ringtable.carousel.solver.state import SearchState


def winning_sequences(solver: Solver, ride: Ride, player: int) -> Iterator[str]:
    """Lazily, in dictionary order with T before P."""
    start = _first_choice(solver, ride, player)
    if start is None:
        return

    # Long sequences run through the same states again and again.
    @cache
    def branches(state: SearchState) -> list[tuple[Move, SearchState]]:
        return _winning_branches(solver, state)[::-1] if state.is_open(solver.setup) else []

    letters: list[str] = []
    pending = [(0, "", start)]
    while pending:
        depth, letter, state = pending.pop()
        letters[depth:] = [letter]
        if onward := branches(state):
            pending += [(depth + 1, move.value, after) for move, after in onward]
        else:
            yield "".join(letters)


def count_winning_sequences(solver: Solver, ride: Ride, player: int) -> int:
    """How many there are, without listing them. An endless ride has none."""
    setup, start = solver.setup, _first_choice(solver, ride, player)
    if start is None:
        return 0
    if not start.is_open(setup):
        return 1
    if setup.rival_of(player) is None:
        return _count_alone(setup, start, player)
    return _count_against_rival(solver, start)


def _count_against_rival(solver: Solver, start: SearchState) -> int:
    """Rings are taken between any two of the winner's choices, so count down by rings."""
    setup, total = solver.setup, 0
    ways_to = defaultdict[int, Counter[int]](Counter)
    ways_to[start.rings][start.turn] = 1
    for rings in range(start.rings, 1, -1):
        for turn, ways in ways_to.pop(rings, Counter()).items():
            for _, after in _winning_branches(solver, SearchState(turn, rings)):
                if not after.is_open(setup):
                    total += ways
                else:
                    # With no limit, one rotation is like another.
                    ways_to[after.rings][after.turn if setup.rotations else start.turn] += ways
    return total


def _count_alone(setup: Setup, start: SearchState, player: int) -> int:
    """Alone, only the number of passes matters, so each number adds a binomial coefficient."""
    lap = setup.positions
    passes = (player - setup.position_at(start.gold_turn)) % lap
    choices = (start.gold_turn + passes - start.turn) // lap
    total, ways = 0, comb(choices, passes)
    while ways and setup.includes(start.gold_turn + passes):
        total += ways
        # From C(choices, passes) to the next: a lap more of passes, and one more choice.
        ways = ways * (choices + 1) * perm(choices - passes, lap - 1) // perm(passes + lap, lap)
        choices, passes = choices + 1, passes + lap
    return total


def _first_choice(solver: Solver, ride: Ride, player: int) -> SearchState | None:
    """The state at the player's first choice, or None if they cannot win."""
    state = solver.state_of(ride)
    return _after_rival(solver, state, player) if solver.real_winner(state) == player else None


def _winning_branches(solver: Solver, state: SearchState) -> list[tuple[Move, SearchState]]:
    """The moves that keep the mover's win, each with the state of their next choice."""
    player = solver.setup.position_at(state.turn)
    return [
        (move, _after_rival(solver, after, player))
        for move in CHOICES
        if solver.real_winner(after := state.after(solver.setup, move)) == player
    ]


def _after_rival(solver: Solver, state: SearchState, player: int) -> SearchState:
    """The player wins from here, so the rival's moves are equally bad, and the rival takes."""
    setup = solver.setup
    if state.is_open(setup) and setup.position_at(state.turn) != player:
        return state.after(setup, Move.TAKE)
    return state
