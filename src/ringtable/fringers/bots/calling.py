"""Bots and calls: making, withdrawing, passing on and answering them."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ringtable.fringers.bots.pass_effects import PassEffect, loose_fingers, pass_effect
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.calls import Call, Calls
from ringtable.fringers.moves import Pass
from ringtable.fringers.rings import FINGERS
from ringtable.fringers.round import Round


class CallChanges(NamedTuple):
    made: Calls = ()
    withdrawn: Calls = ()
    passed_on: tuple[tuple[int, Call], ...] = ()
    """Each with the bot that passes it on."""


def passes_for_calls(position: Round, calls: Calls, bots: Container[int]) -> Iterator[Pass]:
    """Passes with which bots meet people's calls, using only rings that they can spare."""
    for call in calls:
        askers = [(seat, FINGERS) for seat in call.passed_on_by]
        if call.is_ready(position):
            askers.insert(0, (call.seat, range(call.finger, call.finger + 1)))
        for asker, targets in askers:
            giver = position.right_of(asker)
            if asker in bots or giver not in bots:
                continue
            passes = [
                move
                for finger in loose_fingers(position, giver)
                if position.top_ring(giver, finger) == call.ring
                for target in targets
                if not position.why_illegal(move := Pass(giver, finger, asker, target))
            ]
            if passes:
                yield min(passes, key=lambda move: pass_effect(position, move))


def decide_calls(plan: Plan, calls: Calls, bots: Container[int], *, stalled: bool) -> CallChanges:
    """A bot has one call at a time, for a pass that it awaits from a person.

    It calls for rings that will stay, and when play has `stalled` also for those that move on.
    """
    position = plan.position
    awaited: dict[Call, PassEffect] = {
        Call(move.receiver, move.target, position.top_ring(*move[:2])): pass_effect(position, move)
        for move in plan.ready
        if isinstance(move, Pass)
        and move.receiver in bots
        and move.giver not in bots
        and move.giver == position.right_of(move.receiver)
    }
    own = [call for call in calls if call.seat in bots]
    withdrawn = tuple(
        call
        for call in own
        if call._replace(passed_on_by=()) not in awaited and not _would_stay(position, call)
    )
    calling = {call.seat for call in own if call not in withdrawn}
    made = []
    for call in sorted(awaited, key=awaited.__getitem__):
        if call.seat not in calling and (stalled or awaited[call] == PassEffect.FITS):
            made.append(call)
            calling.add(call.seat)
    passed_on = tuple(
        (listener, call)
        for call in calls
        if call.seat not in bots
        and (listener := call.next_to_pass_on(position))
        and listener in bots
        and not _can_spare(position, listener, call.ring)
    )
    return CallChanges(tuple(made), withdrawn, passed_on)


def _would_stay(position: Round, call: Call) -> bool:
    """Such a call is worth keeping whatever the plan, as long as the neighbour can meet it."""
    return (
        call.is_ready(position)
        and call.is_wanted(position)
        and _can_spare(position, position.right_of(call.seat), call.ring)
    )


def _can_spare(position: Round, seat: int, ring: str) -> bool:
    pairs = zip(position.hands[seat - 1], position.settled(seat), strict=True)
    return any(ring in stack[right:] for stack, right in pairs)
