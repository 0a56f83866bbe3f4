"""What the players do about a hidden star: their own markers, and their requests to see it."""

from dataclasses import dataclass, replace
from typing import Self

from ringtable.carousel import Ride
from ringtable.carousel.analysis import count_gold
from ringtable.carousel.table.messages import Guess, WorkingView

MAX_GUESSES = 12
"""For each seat. Only the latest are kept, as a long ride can have very many."""


@dataclass(frozen=True, slots=True)
class Working:
    guesses: tuple[Guess, ...] = ()
    star_requests: frozenset[tuple[int, str]] = frozenset()
    """Each is a seat and the moves so far. Undo leaves them: it cannot take back what was seen."""

    def with_guess(self, seat: int, position: int, ride: Ride) -> Self:
        """A player may think again: until a pass moves the star, their last guess counts."""
        others = [guess for guess in self.guesses if guess.seat != seat]
        own = [g for g in self.guesses if g.seat == seat and _gold_turn(g) != ride.gold_turn]
        own.append(Guess(seat, position, ride.turn, ride.rotation, count_gold(ride)))
        return replace(self, guesses=(*others, *own[-MAX_GUESSES:]))

    def with_star_request(self, seat: int, moves: str) -> Self:
        return replace(self, star_requests=self.star_requests | {(seat, moves)})

    def back_to(self, turn: int) -> Self:
        return replace(self, guesses=tuple(guess for guess in self.guesses if guess.turn <= turn))

    def view(self, ride: Ride, seats: tuple[int, ...], *, is_over: bool) -> WorkingView:
        """A marker is secret, or a rival could follow it as they would the star."""
        own = {guess.seat: guess.position for guess in self.guesses if guess.seat in seats}
        markers = tuple(own.get(seat) for seat, _ in enumerate(ride.setup.players, 1))
        if not is_over:
            return WorkingView(markers, None, (), ())
        asked = tuple(sorted({seat for seat, _ in self.star_requests}))
        return WorkingView(markers, count_gold(Ride.start(ride.setup)), self.guesses, asked)


def _gold_turn(guess: Guess) -> int:
    return guess.turn + guess.count.rings - 1
