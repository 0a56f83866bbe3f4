"""Hints: a seat's next move in the plan, and the reason for it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ringtable.fringers.bots.plan import Place, Plan, Task
from ringtable.fringers.moves import Move, ToTimer


class HintReason(StrEnum):
    """The first of these that is true of the move."""

    TO_TIMER = "to-timer"
    """It wins a Bling-Bling round."""
    FINISHES_HAND = "finishes-hand"
    """The giver's or the receiver's hand is then right, and stays so."""
    GLITTER = "glitter"
    """It moves the glitter ring."""
    FITS = "fits"
    """The ring lands where the card wants it, and stays."""
    PARKS = "parks"
    """The ring is then one pass from its place, which is not ready for it yet."""
    UNCOVERS = "uncovers"
    """The ring beneath has to move, or the finger is needed for a ring that belongs there."""
    TRAVELS = "travels"
    """The ring is needed further round."""


class Hint(NamedTuple):
    """The seat's own next move or, with another giver, the move that it is waiting for."""

    move: Move
    reason: HintReason


def hint_for(plan: Plan, seat: int) -> Hint:
    own = plan.ready_for(seat)
    move = own[0] if own else _awaited(plan, seat)
    return Hint(move, _reason(plan, move))


def _awaited(plan: Plan, seat: int) -> Move:
    """A ready move that leads up to the seat's next pass or, if it has none, its next ring."""
    tasks = plan.tasks
    gives = (i for i, task in enumerate(tasks) if task.move.giver == seat)
    takes = (i for i, task in enumerate(tasks) if task.places[-1][0] == seat)
    index = next(gives, next(takes, 0))
    while plan.ready.get(tasks[index].move) != index:
        clashes = (i for i in reversed(range(index)) if tasks[i].clashes_with(tasks[index]))
        index = next(clashes, 0)
    return tasks[index].move


def _reason(plan: Plan, move: Move) -> HintReason:
    if isinstance(move, ToTimer):
        return HintReason.TO_TIMER
    index = plan.ready[move]
    source, target = plan.tasks[index].places
    rest = plan.tasks[:index] + plan.tasks[index + 1 :]
    after = plan.position.apply(move)
    unfinished = {seat for task in rest for seat, _ in task.places if seat in after.circle}
    if after.won or any(
        after.is_complete(seat) and seat not in unfinished for seat in (move.giver, move.receiver)
    ):
        return HintReason.FINISHES_HAND
    if plan.tasks[index].moves_glitter:
        return HintReason.GLITTER
    onward = _departure(rest, target, 0)
    if onward is None:
        return HintReason.FITS
    place = rest[onward].places[-1]
    if _stays(rest, onward) and any(place in task.places for task in rest[:onward]):
        return HintReason.PARKS
    for later, task in enumerate(rest):
        if source in task.places:
            needed = task.places[0] == source or _stays(rest, later)
            return HintReason.UNCOVERS if needed else HintReason.TRAVELS
    return HintReason.TRAVELS


def _stays(tasks: Sequence[Task], index: int) -> bool:
    """Whether that task puts its ring down for good."""
    return _departure(tasks, tasks[index].places[-1], index + 1) is None


def _departure(tasks: Sequence[Task], place: Place, start: int) -> int | None:
    """Which task takes away the ring that is on top of the finger just before task `start`."""
    covered = 0
    for index in range(start, len(tasks)):
        source, *target = tasks[index].places
        covered += (place in target) - (place == source)
        if covered < 0:
            return index
    return None
