"""From a trial's deadlock to a few raises, of which every win in the outline makes at least one.

Something that did not happen in the trial is a `_Wait`. A `_Cause` says that it cannot happen in
any win either, unless one of some raises is made or one of some other waits ends first. A set of
waits that holds all that their causes wait for never ends without one of those causes' raises.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import TypeAlias

from ringtable.fringers.solver.heuristics import Memo
from ringtable.fringers.solver.outlines.outline import Raise
from ringtable.fringers.solver.outlines.tasks import COLOUR_NUMBERS
from ringtable.fringers.solver.outlines.trial import Trial


class _To(IntEnum):
    GIVE = 0
    TAKE = 1
    LEAVE = 2


_Wait: TypeAlias = tuple[_To, int, int]
"""With the seat and the colour."""
_Cause: TypeAlias = tuple[list[Raise], list[_Wait]]


def ways_out(trial: Trial, to_beat: int) -> list[Raise]:
    """As few as could be found, the cheapest first, without those that reach `to_beat` passes."""

    def passes_after(way: Raise) -> int:
        followed = trial.outline.follow(*way)
        return followed[0] if followed else to_beat

    passes = Memo(passes_after)
    causes = Memo[_Wait, list[_Cause]](
        lambda wait: [
            ([way for way in raises if passes[way] < to_beat], waits)
            for raises, waits in _causes(trial, *wait)
        ]
    )
    fewest: dict[int, int] | None = None
    for seat in trial.left:
        for colour in COLOUR_NUMBERS:
            if trial.given[seat][colour] < trial.to_give[seat][colour]:
                found = _gather((_To.GIVE, seat, colour), causes, fewest)
                fewest = fewest if found is None else found
        if fewest is not None and len(fewest) <= 1:
            break
    return sorted((fewest or {}).items(), key=passes.__getitem__)


def _gather(
    start: _Wait, causes: Memo[_Wait, list[_Cause]], fewest: dict[int, int] | None
) -> dict[int, int] | None:
    """The raises of all the waits that `start` depends on, if they are fewer than `fewest`."""
    seen, waits = {start}, [start]
    found: dict[int, int] = {}

    def novelty(cause: _Cause) -> int:
        return sum(at not in found for at, _ in cause[0]) + sum(w not in seen for w in cause[1])

    while waits:
        options = causes[waits.pop()]
        raises, others = options[0] if len(options) == 1 else min(options, key=novelty)
        for at, value in raises:
            found[at] = min(value, found.get(at, value))
        if fewest is not None and len(found) >= len(fewest):
            return None
        waits += [wait for wait in others if wait not in seen]
        seen.update(others)
    return found


def _causes(trial: Trial, what: _To, seat: int, colour: int) -> Iterator[_Cause]:
    if what is _To.GIVE:
        return _cannot_give(trial, seat, colour)
    return _cannot_take(trial, seat, colour) if what is _To.TAKE else _cannot_leave(trial, seat)


def _cannot_give(trial: Trial, seat: int, colour: int) -> Iterator[_Cause]:
    outline, receiver = trial.outline, trial.left[seat]
    limit, level = _next_pass(trial, seat, colour)
    if trial.given[seat][colour] == trial.to_give[seat][colour]:
        yield [(outline.levels[seat] + colour, level)], []
        return
    if outline.low[limit] < level:
        yield [(limit, level)], [(_To.LEAVE, receiver, 0)]
    elif trial.refuses(receiver, colour):
        yield _to_one_gone(trial, seat, colour), [(_To.TAKE, receiver, colour)]
    goes, number = outline.choices.goes[seat], trial.given[seat][colour] + 1
    if ring := trial.overdue(seat, colour):
        raises, waits = _covered(trial, seat, [ring.finger])
        yield [(goes + ring.number, number + 1), *_not_kept(trial, seat, colour), *raises], waits
    elif not trial.has_ring(seat, colour):
        fingers = [
            ring.finger
            for ring in trial.tasks[seat].by_colour[colour]
            if ring.depth > trial.cleared[seat][ring.finger]
            and trial.first[goes + ring.number] <= number
        ]
        raises, waits = _covered(trial, seat, fingers)
        if 0 < trial.staying[seat][colour] <= trial.taken[seat][colour]:
            raises.append(_stay_later(trial, seat, colour))
        yield raises + _not_kept(trial, seat, colour), [(_To.TAKE, seat, colour), *waits]


def _cannot_take(trial: Trial, seat: int, colour: int) -> Iterator[_Cause]:
    outline, giver = trial.outline, trial.right[seat]
    limit, level = _next_pass(trial, giver, colour)
    if trial.taken[seat][colour] == trial.to_take[seat][colour]:
        yield [(outline.levels[seat] + colour, level)], []
    elif trial.refuses(seat, colour):
        later, place = _stay_later(trial, seat, colour), trial.tasks[seat].places[colour]
        for below in trial.missing_below(seat, colour):
            yield [later], [(_To.TAKE, seat, below)]
        if not trial.is_clear(seat, colour):
            raises, waits = _covered(trial, seat, list(place.fingers))
            # Only a tower can be begun again on another finger.
            if len(outline.choices.stacks[seat]) == 1:
                raises.append(_next_base(trial, seat, colour))
            yield [later, *raises], waits
    elif outline.low[limit] < level:
        yield [(limit, level)], [(_To.LEAVE, giver, 0)]
    else:
        yield _to_one_gone(trial, giver, colour), [(_To.GIVE, giver, colour)]


def _cannot_leave(trial: Trial, seat: int) -> Iterator[_Cause]:
    for colour in COLOUR_NUMBERS:
        if trial.given[seat][colour] < trial.to_give[seat][colour]:
            yield [], [(_To.GIVE, seat, colour)]
        if trial.taken[seat][colour] < trial.to_take[seat][colour]:
            yield [], [(_To.TAKE, seat, colour)]
    leaver = trial.outline.tree.leavers[seat]
    for last, now in (leaver.right, trial.right[seat]), (leaver.left, trial.left[seat]):
        if now != last:
            yield [], [(_To.LEAVE, now, 0)]


def _covered(trial: Trial, seat: int, fingers: list[int]) -> _Cause:
    """Why the top rings of these fingers have not gone."""
    goes, tasks = trial.outline.choices.goes[seat], trial.tasks[seat]
    raises: list[Raise] = []
    waits: list[_Wait] = []
    for finger in fingers:
        top = tasks.by_finger[finger][trial.cleared[seat][finger]]
        waits.append((_To.GIVE, seat, top.colour))
        if trial.outline.low[goes + top.number] <= (given := trial.given[seat][top.colour]):
            # It could have gone already, had another of its colour not.
            others = (goes + ring.number for ring in tasks.by_colour[top.colour])
            raises += [(at, given + 1) for at in others if trial.first[at] <= given]
            raises += _not_kept(trial, seat, top.colour)
    return raises, waits


def _next_pass(trial: Trial, giver: int, colour: int) -> Raise:
    """The level that allows one more pass to the giver's present neighbour."""
    level = trial.given[giver][colour] + 1 - trial.outline.choices.counts.surplus[giver][colour]
    return trial.limiting_levels(giver) + colour, level


def _to_one_gone(trial: Trial, giver: int, colour: int) -> list[Raise]:
    """The level that would have sent the giver's next ring by way of a seat that has left."""
    if (gone := trial.last_gone.get(giver)) is None:
        return []
    return [(trial.outline.levels[gone] + colour, _next_pass(trial, giver, colour)[1])]


def _stay_later(trial: Trial, seat: int, colour: int) -> Raise:
    at, later = trial.outline.choices.stays[seat] + colour, trial.staying[seat][colour] + 1
    if trial.tasks[seat].places[colour].is_top or trial.last[at] >= later:
        return trial.outline.to_take(seat, colour, later)
    return at, later


def _not_kept(trial: Trial, seat: int, colour: int) -> list[Raise]:
    return [_next_base(trial, seat, colour)] if trial.tasks[seat].places[colour].kept else []


def _next_base(trial: Trial, seat: int, colour: int) -> Raise:
    at = trial.outline.choices.bases[seat] + trial.tasks[seat].places[colour].stack
    return at, trial.outline.low[at] + 1
