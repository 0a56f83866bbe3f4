"""What was wrong with a move, from what it did and what a better win does with the same ring."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ringtable.fringers.cards import next_rings
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.rings import GLITTER
from ringtable.fringers.round import Round


class CauseKind(StrEnum):
    WAS_RIGHT = "was-right"
    """The ring was where it belongs."""
    MISSED_PLACE = "missed-place"
    """Another finger was ready for it."""
    BURIED = "buried"
    """It covers the cause's ring, which has to move."""
    BLOCKED = "blocked"
    """It lies where the cause's ring has to come."""
    PLACE_NOT_READY = "place-not-ready"
    COULD_SKIP = "could-skip"
    """After a neighbour has left, it would have gone further in one pass."""
    WRONG_WAY = "wrong-way"
    NEEDED_FURTHER = "needed-further"
    """It fits here, but another hand needs it more."""
    GLITTER_NEEDED = "glitter-needed"
    LEFT_TOO_SOON = "left-too-soon"
    """A hand has left that should have stayed for longer."""
    WRONG_FINGER = "wrong-finger"
    TOO_SOON = "too-soon"
    """The better win makes the same pass, but later."""


PLAIN_TO_SEE = {CauseKind.WAS_RIGHT, CauseKind.MISSED_PLACE, CauseKind.BURIED, CauseKind.BLOCKED}


class Cause(NamedTuple):
    kind: CauseKind
    ring: str


def cause_of(position: Round, move: Move, better: Sequence[Move]) -> Cause | None:
    """`better` wins from the position, sooner than any win that starts with the move."""
    if not isinstance(move, Pass):
        return None
    ring = position.top_ring(move.giver, move.finger)
    instead = _first_pass_of_same_ring(position, move, better)
    if instead is None:
        return Cause(CauseKind.GLITTER_NEEDED if ring == GLITTER else CauseKind.WAS_RIGHT, ring)
    then, planned = instead
    if _goes_left(position, move) != _goes_left(then, planned):
        return Cause(CauseKind.WRONG_WAY, ring)
    if planned.receiver != move.receiver:
        return Cause(CauseKind.COULD_SKIP, ring)
    if (fits := _fits(position, move)) != _fits(then, planned):
        ready = ring in _wanted_on_top(position, move.receiver)
        late = CauseKind.MISSED_PLACE if ready else CauseKind.PLACE_NOT_READY
        return Cause(CauseKind.NEEDED_FURTHER if fits else late, ring)
    if position.apply(move).circle not in (position.circle, then.apply(planned).circle):
        return Cause(CauseKind.LEFT_TOO_SOON, ring)
    if ring == GLITTER and _passes_right_before(position, move, better):
        return Cause(CauseKind.GLITTER_NEEDED, ring)
    covered = None if fits else _covered(position, move)
    same_finger = planned.target == move.target
    return covered or Cause(CauseKind.TOO_SOON if same_finger else CauseKind.WRONG_FINGER, ring)


def _first_pass_of_same_ring(
    position: Round, move: Pass, win: Sequence[Move]
) -> tuple[Round, Pass] | None:
    """With the position in which the win makes it."""
    height = _height(position, move.giver, move.finger)
    for planned in win:
        if planned[:2] == move[:2] and _height(position, *move[:2]) == height:
            return (position, planned) if isinstance(planned, Pass) else None
        position = position.apply(planned)
    return None


def _passes_right_before(position: Round, move: Pass, win: Sequence[Move]) -> bool:
    """Whether the win has the giver pass to the right before the glitter ring moves."""
    for planned in win:
        if not isinstance(planned, Pass) or position.top_ring(*planned[:2]) == GLITTER:
            break
        if planned.giver == move.giver and not _goes_left(position, planned):
            return True
        position = position.apply(planned)
    return False


def _covered(position: Round, move: Pass) -> Cause | None:
    seat, finger = move.receiver, move.target
    if _height(position, seat, finger) > position.settled(seat)[finger - 1]:
        return Cause(CauseKind.BURIED, position.top_ring(seat, finger))
    wanted = _wanted_on_top(position, seat)
    # A tower that is not begun can go on any other bare finger.
    if (ring := wanted[finger - 1]) and wanted.count(ring) == 1:
        return Cause(CauseKind.BLOCKED, ring)
    return None


def _wanted_on_top(position: Round, seat: int) -> list[str]:
    """Per finger, the ring that could land there for good now, or ""."""
    settled = position.settled(seat)
    wanted = next_rings(position.deal.card(seat), position.deal.level, settled)
    fingers = zip(wanted, position.hands[seat - 1], settled, strict=True)
    return [ring if len(worn) == height else "" for ring, worn, height in fingers]


def _fits(position: Round, move: Pass) -> bool:
    return _wanted_on_top(position, move.receiver)[move.target - 1] == position.top_ring(*move[:2])


def _goes_left(position: Round, move: Pass) -> bool:
    return move.receiver == position.left_of(move.giver)


def _height(position: Round, seat: int, finger: int) -> int:
    return len(position.hands[seat - 1][finger - 1])
