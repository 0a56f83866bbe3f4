"""`Solver`: best play. A player wins if possible, else stops the rival, and on a tie takes."""

from collections.abc import Iterator
from dataclasses import replace

from ringtable.carousel.errors import IllegalMoveError, Reason
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import Setup
from ringtable.carousel.solver import Outcome
from ringtable.carousel.solver.forced_wins import ForcedWins
from ringtable.carousel.solver.limits import check_size
from ringtable.carousel.solver.state import SearchState

CHOICES = (Move.TAKE, Move.PASS)
"""In order of preference between equals."""


def payoff(setup: Setup, player: int, winner: int | None) -> int:
    """What a result is worth to a Real Player: 1 for their gold, -1 for the rival's, else 0."""
    if winner not in setup.players:
        return 0
    return 1 if winner == player else -1


class Solver:
    """Answers for any position of a set-up, and of the same set-up with fewer rings."""

    def __init__(self, setup: Setup) -> None:
        check_size(setup)
        self.setup = setup
        self._wins = {player: ForcedWins(setup, player) for player in setup.players}

    def outcome(self, ride: Ride) -> Outcome:
        """A valid claim that is still open counts as made."""
        setup, state = self.setup, self.state_of(ride)
        if setup.can_be_endless and self.real_winner(state) is None:
            return Outcome(None, None)
        while state.is_open(setup):
            state = state.after(setup, self.best_moves(state)[0])
        if setup.rotations and not setup.includes(state.gold_turn):
            return Outcome(None, setup.rotations * setup.positions - ride.turn)
        return Outcome(setup.position_at(state.gold_turn), state.gold_turn + 1 - ride.turn)

    def move_outcomes(self, ride: Ride) -> dict[Move, Outcome]:
        """The outcome of each legal take or pass, with that move's own turn counted."""
        after = {move: self.outcome(ride.apply(move)) for move in _legal_choices(ride)}
        return {
            move: outcome if outcome.turns is None else Outcome(outcome.winner, outcome.turns + 1)
            for move, outcome in after.items()
        }

    def best_move(self, ride: Ride) -> Move:
        """Take or pass, for whoever is at the dispenser."""
        if ride.is_over:
            raise IllegalMoveError(Reason.RIDE_OVER)

        def payoff_of(move: Move) -> int:
            winner = self.real_winner(self.state_of(ride.apply(move)))
            return payoff(self.setup, ride.position, winner)

        return max(_legal_choices(ride), key=payoff_of)

    def best_play(self, ride: Ride) -> Iterator[tuple[Ride, Move]]:
        """Every move of best play, Takers' and claims too, each with the position before it.

        The line of an endless ride stops after the first round of passes, which then repeats.
        """
        passes_in_a_row = 0
        while not ride.is_over:
            if ride.claim_is_valid and len(self.setup.players) > 1:
                move = Move.CLAIM
            else:
                move = Move.TAKE if ride.takers_turn else self.best_move(ride)
            yield ride, move
            ride = ride.apply(move)
            passes_in_a_row = passes_in_a_row + 1 if move is Move.PASS else 0
            if self.setup.can_be_endless and passes_in_a_row == self.setup.positions:
                return

    def state_of(self, ride: Ride) -> SearchState:
        """The ride at its next choice, for searches built on the solver."""
        if ride.setup is not self.setup and not self._covers(ride.setup):
            raise ValueError(f"a solver for {self.setup} cannot answer for {ride.setup}")
        return SearchState.of(ride).after_takers(self.setup)

    def real_winner(self, state: SearchState) -> int | None:
        """The Real Player who wins from a state under best play, if either does."""
        setup = self.setup
        if state.is_open(setup):
            for player, wins in self._wins.items():
                if wins.includes(state.turn, state.rings):
                    return player
            return None
        winner = setup.position_at(state.gold_turn)
        return winner if winner in setup.players and setup.includes(state.gold_turn) else None

    def best_moves(self, state: SearchState) -> list[Move]:
        """The equally good moves at an open state, a take first."""
        setup, mover = self.setup, self.setup.position_at(state.turn)
        payoffs = [
            payoff(setup, mover, self.real_winner(state.after(setup, move))) for move in CHOICES
        ]
        return [move for move, value in zip(CHOICES, payoffs, strict=True) if value == max(payoffs)]

    def _covers(self, other: Setup) -> bool:
        return other.rings <= self.setup.rings and other == replace(self.setup, rings=other.rings)


def _legal_choices(ride: Ride) -> list[Move]:
    return [move for move in CHOICES if not ride.why_illegal(move)]
