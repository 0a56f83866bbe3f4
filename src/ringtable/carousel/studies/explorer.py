"""Studies for the explorer: a set-up's outcome, its winning sequences, and each move's value."""

from itertools import islice, pairwise
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.carousel import Move, Ride
from ringtable.carousel.analysis import GoldCount, count_gold, has_choice
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.search import Solver, payoff
from ringtable.carousel.solver.sequences import count_winning_sequences, winning_sequences
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import Choices, WrittenRide, play_choices

MAX_LISTED = 200


class SolveRideRequest(Struct, frozen=True):
    setup: RideSetup
    listed: Annotated[int, Meta(ge=0, le=MAX_LISTED)]


class SolvedRide(Struct, frozen=True):
    count: GoldCount
    outcome: Outcome
    ways: str
    """The number of winning sequences, in digits: it can be too large for JavaScript."""
    sequences: tuple[str, ...]
    """The first few. They are the winner's, as nobody else has any."""


def solve_ride(request: SolveRideRequest) -> SolvedRide:
    start = Ride.start(request.setup.read())
    solver = Solver(start.setup)
    outcome = solver.outcome(start)
    player = outcome.winner or start.setup.players[0]
    ways = count_winning_sequences(solver, start, player)
    sequences = islice(winning_sequences(solver, start, player), request.listed)
    return SolvedRide(count_gold(start), outcome, str(ways), tuple(sequences))


class BestPlayRequest(Struct, frozen=True):
    setup: RideSetup
    sequence: Choices = ""
    """The first player's own choices. Best play makes all the others."""


class BestPlay(Struct, frozen=True):
    choices: str
    """In an endless ride, they stop once both players have passed."""
    winner: int | None
    endless: bool


def best_play(request: BestPlayRequest) -> BestPlay:
    setup = request.setup.read()
    solver, ride = Solver(setup), Ride.start(setup)
    own, choices = list(request.sequence), ""
    while own and has_choice(ride := ride.after_takers()):
        move = Move(own.pop(0)) if ride.position == setup.players[0] else solver.best_move(ride)
        if ride.why_illegal(move):
            move = Move.TAKE
        ride, choices = ride.apply(move), choices + move
    choices += "".join(move for before, move in solver.best_play(ride) if has_choice(before))
    outcome = solver.outcome(ride)
    return BestPlay(choices, outcome.winner, outcome.endless)


class MoveValue(Struct, frozen=True):
    outcome: Outcome
    standing: int
    """For the mover: 1 for their gold, -1 for the rival's, else 0."""
    lands: int
    """The Current Winning Position after the move."""


class EvaluatedMove(Struct, frozen=True):
    position: int
    took: bool
    standing: int
    mistake: bool
    """Whether the other move was worth more."""


class RideValues(Struct, frozen=True):
    trail: tuple[EvaluatedMove, ...]
    """One for each choice."""
    taking: MoveValue | None
    passing: MoveValue | None
    """At the open choice; None for a move that cannot be made."""


def evaluate_moves(written: WrittenRide) -> RideValues:
    rides, _ = play_choices(written)
    last = rides[-1]
    solver = Solver(last.setup)

    def value(ride: Ride, mover: int) -> int:
        return payoff(ride.setup, mover, solver.real_winner(solver.state_of(ride)))

    trail = []
    for before, after in pairwise(rides):
        if has_choice(before):
            mover, took = before.position, after.rings_remaining < before.rings_remaining
            kept = value(after, mover)
            trail.append(EvaluatedMove(mover, took, kept, mistake=kept < value(before, mover)))
    moves = {
        move: MoveValue(
            outcome,
            payoff(last.setup, last.position, outcome.winner),
            last.apply(move).winning_position,
        )
        for move, outcome in solver.move_outcomes(last).items()
    }
    return RideValues(tuple(trail), moves.get(Move.TAKE), moves.get(Move.PASS))
