"""The Wizards: three bots, each stronger than the last. None of them plays at random."""

from dataclasses import replace
from enum import IntEnum
from functools import cache

from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.solver.search import CHOICES, Solver
from ringtable.carousel.solver.state import SearchState

_PERFECT_ROTATIONS = 2
_LOOKAHEAD_ROTATIONS = 12
"""How far ahead Aldebrand looks for a rival's mistake. It covers every starter kit's ride."""


class Wizard(IntEnum):
    PIP = 1
    MORWEN = 2
    ALDEBRAND = 3


WIZARDS = {"novice": Wizard.PIP, "steady": Wizard.MORWEN, "expert": Wizard.ALDEBRAND}


def wizard_move(wizard: Wizard, ride: Ride) -> Move:
    """Take or pass, at that Wizard's turn."""
    if ride.why_illegal(Move.PASS):
        return Move.TAKE
    if wizard == Wizard.ALDEBRAND:
        return _trickiest_best_move(ride)
    if wizard == Wizard.MORWEN and _end_is_near(ride):
        return Solver(ride.setup).best_move(ride)
    return _steer_as_if_alone(ride)


def _steer_as_if_alone(ride: Ride) -> Move:
    """Pass until the winning position arrives, unless it cannot arrive in time."""
    if ride.winning_position == ride.position:
        return Move.TAKE
    alone = replace(ride.setup, players=(ride.position,))
    after_pass = SearchState(ride.turn, ride.rings_remaining).after(alone, Move.PASS)
    return Move.PASS if Solver(alone).real_winner(after_pass) else Move.TAKE


def _end_is_near(ride: Ride) -> bool:
    turns = _PERFECT_ROTATIONS * ride.setup.positions
    return ride.rings_remaining <= turns or not ride.setup.includes(ride.turn + turns)


def _trickiest_best_move(ride: Ride) -> Move:
    """Of the best moves, the one after which a rival who guesses is likeliest to go wrong."""
    setup, solver = ride.setup, Solver(ride.setup)
    horizon = ride.turn + _LOOKAHEAD_ROTATIONS * setup.positions

    @cache
    def mistake_chance(state: SearchState) -> float:
        if state.turn >= horizon or not state.is_open(setup):
            return 0
        later = [mistake_chance(state.after(setup, move)) for move in solver.best_moves(state)]
        if setup.position_at(state.turn) == ride.position:
            return max(later)
        mistakes = len(CHOICES) - len(later)
        return (mistakes + sum(later)) / len(CHOICES)

    # Moving closes any claim that the rival has not yet made.
    here = SearchState(ride.turn, ride.rings_remaining)
    if not here.is_open(setup):
        return Move.TAKE
    return max(solver.best_moves(here), key=lambda move: mistake_chance(here.after(setup, move)))
