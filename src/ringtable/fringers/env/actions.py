"""Moves as action numbers, and playing the simultaneous moves of one step."""

from collections.abc import Sequence
from random import Random

from ringtable.fringers.moves import Move, ToTimer
from ringtable.fringers.rings import FINGERS
from ringtable.fringers.round import Round

WAIT = 0
_LEFT = 1
_RIGHT = _LEFT + len(FINGERS) ** 2
_TIMER = _RIGHT + len(FINGERS) ** 2
TURN = _TIMER + len(FINGERS)
ACTIONS = TURN + 1


def action_of(position: Round, move: Move) -> int:
    """The number of a legal move."""
    if isinstance(move, ToTimer):
        return _TIMER + move.finger - 1
    side = _LEFT if move.receiver == position.left_of(move.giver) else _RIGHT
    return side + len(FINGERS) * (move.finger - 1) + move.target - 1


def legal_actions(position: Round) -> list[dict[int, Move]]:
    """Per seat, its legal moves by their numbers."""
    legal: list[dict[int, Move]] = [{} for _ in position.hands]
    for move in position.legal_moves():
        legal[move.giver - 1][action_of(position, move)] = move
    return legal


def play_at_once(seen: Round, moves: Sequence[Move], rng: Random) -> tuple[Round, list[Move]]:
    """Play moves, one a seat, in a random order. Returns those that were still possible."""
    position, made = seen, []
    for move in rng.sample(moves, len(moves)):
        buried = _stack(position, move) != _stack(seen, move)
        if not buried and not position.why_illegal(move):
            position = position.apply(move)
            made.append(move)
    return position, made


def _stack(position: Round, move: Move) -> str:
    return position.hands[move.giver - 1][move.finger - 1]
