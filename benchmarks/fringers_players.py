"""Models of people who play Fringers with hints."""

from ringtable.fringers import Move, Turn
from ringtable.fringers.simulation import Bot


def follow_hints(turn: Turn) -> Move | None:
    hint = turn.hint()
    return hint.move if hint and hint.move.giver == turn.seat else None


def erratic(share: float) -> Bot:
    """A player who follows hints, but on this share of its turns passes at random instead."""

    def play(turn: Turn) -> Move | None:
        # Ask for the hint first, or each turn spent waiting for it would add a random draw.
        if turn.hint() and turn.rng.random() < share:
            choices = turn.position.legal_moves(turn.seat)
            return turn.rng.choice(choices) if choices else None
        return follow_hints(turn)

    return play
