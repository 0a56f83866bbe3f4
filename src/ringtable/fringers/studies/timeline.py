"""The hands after each of a list of moves, so that the page can seek without the server."""

from collections.abc import Iterable

from msgspec import Struct

from ringtable.fringers import Move, Round, ToTimer
from ringtable.fringers.studies.position import WrittenGame, WrittenMoves
from ringtable.fringers.table.views import HandView, face_up_hands


class TimelineRequest(Struct, frozen=True):
    played: WrittenGame
    moves: WrittenMoves
    """The moves to show, which follow those of `played`."""


class TimelineStep(Struct, frozen=True):
    """A move, and a (seat, hand) pair for each hand that it changes."""

    giver: int
    finger: int
    ring: str
    receiver: int | None
    """None, like `target`, for the move to the timer."""
    target: int | None
    changed: tuple[tuple[int, HandView], ...]


class Timeline(Struct, frozen=True):
    start: tuple[HandView, ...]
    frames: tuple[TimelineStep, ...]


def build_timeline(request: TimelineRequest) -> Timeline:
    played = request.played
    whole = played.with_moves(played.moves + request.moves)
    whole.final_position()  # Refuses an illegal move.
    return timeline_of(played.final_position(), whole.read().moves[len(played.moves) :])


def timeline_of(position: Round, moves: Iterable[Move]) -> Timeline:
    start = hands = face_up_hands(position)
    frames = []
    for move in moves:
        ring = position.top_ring(move.giver, move.finger)
        receiver, target = (None, None) if isinstance(move, ToTimer) else move[2:]
        position = position.apply(move)
        before, hands = hands, face_up_hands(position)
        changed = ((seat, hand) for seat, hand in enumerate(hands, 1) if hand != before[seat - 1])
        frames.append(TimelineStep(move.giver, move.finger, ring, receiver, target, tuple(changed)))
    return Timeline(start, tuple(frames))
