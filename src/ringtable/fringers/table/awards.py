"""What each player did for the team in a round, and the award that they earn for it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from ringtable.fringers import Move, Pass, Round
from ringtable.fringers.calls import Calls, find_call

LAST_MOMENT_MS = 3_000


class Deed(StrEnum):
    """From the rarest to the commonest."""

    POINTED = "pointed"
    """Pointed at a pass that was then made, and fitted."""
    SAVED = "saved"
    """Turned the hourglass in its last seconds."""
    ANSWERED = "answered"
    """Passed a ring to the finger that called for it."""
    FINISHED_FIRST = "finished-first"
    WON = "won"
    """Made the winning move."""
    FITTED = "fitted"
    """Passed a ring to where it stays."""
    PASSED = "passed"


Deeds: TypeAlias = tuple[tuple[int, Deed], ...]
"""Each with its seat."""


class Award(Struct, frozen=True):
    seat: int
    deed: Deed
    times: int


def deeds_in(
    move: Move, before: Round, after: Round, calls: Calls, pointed_by: int | None, *, fits: bool
) -> Iterator[tuple[int, Deed]]:
    """Without the pass itself, which `awards_for` counts, as this is done for every move."""
    if after.won:
        yield move.giver, Deed.WON
    if not isinstance(move, Pass):
        return
    if len(after.circle) < len(before.circle) == before.deal.players:
        yield move.receiver if move.giver in after.circle else move.giver, Deed.FINISHED_FIRST
    call = find_call(calls, move.receiver, move.target) if calls else None
    if call and call.ring == before.top_ring(move.giver, move.finger):
        yield move.giver, Deed.ANSWERED
    if fits:
        yield move.giver, Deed.FITTED
        if pointed_by:
            yield pointed_by, Deed.POINTED


def awards_for(deeds: Deeds, moves: Iterable[Move], round_number: int) -> tuple[Award, ...]:
    """For each seat that did anything, the deed in which it came nearest to the table's best.

    A seat that was best at several gets another of them from round to round.
    """
    counts = Counter(deeds) + Counter((m.giver, Deed.PASSED) for m in moves if isinstance(m, Pass))
    most = {deed: times for (_, deed), times in reversed(counts.most_common())}

    def merit(award: Award) -> tuple[bool, float]:
        return award.deed != Deed.PASSED, award.times / most[award.deed]

    awards = []
    for seat in sorted({seat for seat, _ in counts}):
        earned = [Award(seat, deed, counts[seat, deed]) for deed in Deed if counts[seat, deed]]
        best = [award for award in earned if merit(award) == max(map(merit, earned))]
        awards.append(best[(round_number - 1) % len(best)])
    return tuple(awards)
