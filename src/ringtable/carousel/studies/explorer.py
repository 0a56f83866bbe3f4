"""The solved game: a set-up's answer, its winning sequences, and what each move is worth."""

from itertools import islice, pairwise
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.carousel import Move, Ride
from ringtable.carousel.outlook import GoldCount, count_gold
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.search import Solver, standing
from ringtable.carousel.solver.sequences import count_winning_sequences, winning_sequences
from ringtable.carousel.studies.film import Choices, Ridden, asks, unroll
from ringtable.carousel.studies.setups import RideSetup

MAX_LISTED = 200


class WaysWanted(Struct, frozen=True):
    setup: RideSetup
    listed: Annotated[int, Meta(ge=0, le=MAX_LISTED)]


class SolvedRide(Struct, frozen=True):
    count: GoldCount
    outcome: Outcome
    ways: str
    """The number of winning sequences, in digits: it can be too large for JavaScript."""
    sequences: tuple[str, ...]
    """The first few. They are the winner's, as nobody else has any."""


def solve_ride(wanted: WaysWanted) -> SolvedRide:
    start = Ride.start(wanted.setup.read())
    solver = Solver(start.setup)
    outcome = solver.outcome(start)
    player = outcome.winner or start.setup.players[0]
    ways = count_winning_sequences(solver, start, player)
    sequences = islice(winning_sequences(solver, start, player), wanted.listed)
    return SolvedRide(count_gold(start), outcome, str(ways), tuple(sequences))


class LineWanted(Struct, frozen=True):
    setup: RideSetup
    sequence: Choices = ""
    """The first player's own choices. Best play makes all the others."""


class RideLine(Struct, frozen=True):
    choices: str
    """An endless ride's stop once both players have passed."""
    winner: int | None
    endless: bool


def play_out(wanted: LineWanted) -> RideLine:
    setup = wanted.setup.read()
    solver, ride = Solver(setup), Ride.start(setup)
    own, choices = list(wanted.sequence), ""
    while own and asks(ride := ride.after_takers()):
        move = Move(own.pop(0)) if ride.position == setup.players[0] else solver.best_move(ride)
        if ride.why_illegal(move):
            move = Move.TAKE
        ride, choices = ride.apply(move), choices + move
    choices += "".join(move for before, move in solver.line(ride) if asks(before))
    outcome = solver.outcome(ride)
    return RideLine(choices, outcome.winner, outcome.endless)


class MoveWorth(Struct, frozen=True):
    outcome: Outcome
    standing: int
    """For the mover: 1 for their gold, -1 for the rival's, else 0."""
    lands: int
    """The Current Winning Position after the move."""


class MadeMove(Struct, frozen=True):
    position: int
    took: bool
    standing: int
    mistake: bool
    """Whether the other move was worth more."""


class RideWorth(Struct, frozen=True):
    trail: tuple[MadeMove, ...]
    """One for each choice."""
    taking: MoveWorth | None
    passing: MoveWorth | None
    """At the open choice; None for a move that cannot be made."""


def weigh_moves(ridden: Ridden) -> RideWorth:
    rides, _ = unroll(ridden)
    last = rides[-1]
    solver = Solver(last.setup)

    def worth(ride: Ride, mover: int) -> int:
        return standing(ride.setup, mover, solver.real_winner(solver.spot_of(ride)))

    trail = []
    for before, after in pairwise(rides):
        if asks(before):
            mover, took = before.position, after.rings_remaining < before.rings_remaining
            kept = worth(after, mover)
            trail.append(MadeMove(mover, took, kept, mistake=kept < worth(before, mover)))
    moves = {
        move: MoveWorth(
            outcome,
            standing(last.setup, last.position, outcome.winner),
            last.apply(move).winning_position,
        )
        for move, outcome in solver.move_outcomes(last).items()
    }
    return RideWorth(tuple(trail), moves.get(Move.TAKE), moves.get(Move.PASS))
