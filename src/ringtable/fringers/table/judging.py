"""Turning each command of a running round into its event, or refusing it."""

from ringtable.core.refusals import RefusalError
from ringtable.fringers import Move, Reason, Round, ToTimer
from ringtable.fringers.calls import Calls, find_call
from ringtable.fringers.hourglass import Hourglass, TurnReason
from ringtable.fringers.moves import cached_pass
from ringtable.fringers.table import messages
from ringtable.fringers.table.messages import FringersRefusal
from ringtable.fringers.table.views import HandView
from ringtable.tables.messages import Event


def judge_pass(
    command: messages.PassRing, seat: int, position: Round, hands: tuple[HandView, ...]
) -> Event:
    finger, ring, receiver, target = command.finger, command.ring, command.receiver, command.target
    giver = hands[seat - 1]
    is_offered = (
        receiver in giver.receivers
        and ring == giver.stacks[finger - 1][-1:]
        and ring in hands[receiver - 1].accepts[target - 1]
    )
    if not is_offered:  # The view is quicker to ask than the rules, but it gives no reason.
        _require_passable(command, seat, position)
    return messages.RingPassed(seat, finger, ring, receiver, target)


def judge_to_timer(command: messages.RingToTimer, seat: int, position: Round) -> Event:
    _require_legal(position, ToTimer(seat, command.finger))
    return messages.RingOnTimer(seat, command.finger)


def judge_pointing(command: messages.PointAtPass, seat: int, position: Round) -> Event:
    if seat in position.circle:
        raise RefusalError(FringersRefusal.STILL_PLAYING)
    _require_passable(command, command.giver, position)
    return messages.PassPointed(
        seat, command.giver, command.finger, command.ring, command.receiver, command.target
    )


def judge_turn(
    command: messages.TurnHourglass, seats: tuple[int, ...], hourglass: Hourglass | None, now: int
) -> Event:
    if hourglass is None:
        raise RefusalError(FringersRefusal.NO_TIMER)
    if command.spare_rings != hourglass.spare_rings:
        raise RefusalError(TurnReason.JUST_TURNED)
    if reason := hourglass.why_not_turn(now):
        raise RefusalError(reason)
    return messages.HourglassTurned(command.seat or seats[0], len(seats) > 1 and not command.seat)


def judge_call_or_cheer(
    command: messages.CallOrCheer, seat: int, position: Round, calls: Calls
) -> Event:
    if isinstance(command, messages.Cheer):
        if seat in position.circle:
            raise RefusalError(FringersRefusal.STILL_PLAYING)
        return messages.Cheered(seat, command.cheer)
    if seat not in position.circle:
        raise RefusalError(Reason.FINISHED)
    if isinstance(command, messages.CallRing):
        if command.finger in position.deal.card(seat).crossed:
            raise RefusalError(Reason.CROSSED_OUT)
        return messages.RingCalled(seat, command.finger, command.ring)
    call = find_call(calls, command.caller, command.finger)
    if call is None or call.next_to_pass_on(position) != seat:
        raise RefusalError(FringersRefusal.NO_CALL)
    return messages.CallPassedOn(seat, command.caller, command.finger)


def _require_passable(
    command: messages.PassRing | messages.PointAtPass, giver: int, position: Round
) -> None:
    if max(giver, command.receiver) > position.deal.players:
        raise RefusalError(Reason.NOT_NEIGHBOUR)
    on_top = position.top_ring(giver, command.finger)
    if giver in position.circle and on_top not in ("", command.ring):
        raise RefusalError(FringersRefusal.RING_CHANGED)
    _require_legal(position, cached_pass(giver, command.finger, command.receiver, command.target))


def _require_legal(position: Round, move: Move) -> None:
    if reason := position.why_illegal(move):
        raise RefusalError(reason, reason.explanation)
