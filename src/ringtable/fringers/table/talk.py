"""Calls and cheers at a table."""

from ringtable.core.refusals import RefusalError
from ringtable.fringers import Reason, Round
from ringtable.fringers.calls import Calls, find_call, passed_on, with_call
from ringtable.fringers.table.messages import (
    CallPassedOn,
    CallRing,
    Cheer,
    Cheered,
    FringersRefusal,
    RingCalled,
    TalkCommand,
)
from ringtable.tables.messages import Event


def judge_talk(command: TalkCommand, seat: int, position: Round, calls: Calls) -> Event:
    if isinstance(command, Cheer):
        if seat in position.circle:
            raise RefusalError(FringersRefusal.STILL_PLAYING)
        return Cheered(seat, command.cheer)
    if seat not in position.circle:
        raise RefusalError(Reason.FINISHED)
    if isinstance(command, CallRing):
        if command.finger in position.deal.card(seat).crossed:
            raise RefusalError(Reason.CROSSED_OUT)
        return RingCalled(seat, command.finger, command.ring)
    call = find_call(calls, command.caller, command.finger)
    if call is None or call.next_to_pass_on(position) != seat:
        raise RefusalError(FringersRefusal.NO_CALL)
    return CallPassedOn(seat, command.caller, command.finger)


def calls_after(calls: Calls, event: RingCalled | CallPassedOn) -> Calls:
    if isinstance(event, RingCalled):
        return with_call(calls, event.seat, event.finger, event.ring)
    return passed_on(calls, event.caller, event.finger, event.seat)
