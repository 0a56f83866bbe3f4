"""Every position along some moves at once, so that a scrubber never waits for the server."""

from collections.abc import Iterable

from msgspec import Struct

from ringtable.fringers import Move, Round, ToTimer
from ringtable.fringers.studies.position import Moves, Played, Position
from ringtable.fringers.table.views import HandView


class Line(Struct, frozen=True):
    played: Played
    moves: Moves
    """They follow those that were played."""


class Frame(Struct, frozen=True):
    """A move, and the hands that it changes, each after its seat."""

    giver: int
    finger: int
    ring: str
    receiver: int | None
    """None, like `target`, for the move to the timer."""
    target: int | None
    changed: tuple[tuple[int, HandView], ...]


class Film(Struct, frozen=True):
    start: tuple[HandView, ...]
    frames: tuple[Frame, ...]


def film_line(line: Line) -> Film:
    whole = line.played.with_moves(line.played.moves + line.moves)
    whole.reached()  # Refuses an illegal move.
    return film_of(line.played.reached(), whole.read().moves[len(line.played.moves) :])


def film_of(position: Round, moves: Iterable[Move]) -> Film:
    start = hands = Position.of(position).hands
    frames = []
    for move in moves:
        ring = position.top_ring(move.giver, move.finger)
        receiver, target = (None, None) if isinstance(move, ToTimer) else move[2:]
        position = position.apply(move)
        before, hands = hands, Position.of(position).hands
        changed = ((seat, hand) for seat, hand in enumerate(hands, 1) if hand != before[seat - 1])
        frames.append(Frame(move.giver, move.finger, ring, receiver, target, tuple(changed)))
    return Film(start, tuple(frames))
