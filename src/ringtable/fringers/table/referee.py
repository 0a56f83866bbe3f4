"""Judging passes and turns of the hourglass against what the player saw."""

from ringtable.core.refusals import RefusalError
from ringtable.fringers import Move, Reason, Round, ToTimer
from ringtable.fringers.hourglass import Hourglass, TurnReason
from ringtable.fringers.moves import shared_pass
from ringtable.fringers.table.messages import (
    FringersRefusal,
    HourglassTurned,
    PassRing,
    RingOnTimer,
    RingPassed,
    RingToTimer,
    TurnHourglass,
)
from ringtable.tables.messages import Event


def judge_move(command: PassRing | RingToTimer, seat: int, position: Round) -> Event:
    if isinstance(command, RingToTimer):
        _require_legal(position, ToTimer(seat, command.finger))
        return RingOnTimer(seat, command.finger)
    if command.receiver > position.deal.players:
        raise RefusalError(Reason.NOT_NEIGHBOUR)
    on_top = position.top_ring(seat, command.finger)
    if seat in position.circle and on_top not in ("", command.ring):
        raise RefusalError(FringersRefusal.RING_CHANGED)
    _require_legal(position, shared_pass(seat, command.finger, command.receiver, command.target))
    return RingPassed(seat, command.finger, command.ring, command.receiver, command.target)


def judge_turn(command: TurnHourglass, seat: int, hourglass: Hourglass | None, now: int) -> Event:
    if hourglass is None:
        raise RefusalError(FringersRefusal.NO_TIMER)
    if command.spare_rings != hourglass.spare_rings:
        raise RefusalError(TurnReason.JUST_TURNED)
    if reason := hourglass.why_not_turn(now):
        raise RefusalError(reason)
    return HourglassTurned(seat)


def _require_legal(position: Round, move: Move) -> None:
    if reason := position.why_illegal(move):
        raise RefusalError(reason, reason.explanation)
