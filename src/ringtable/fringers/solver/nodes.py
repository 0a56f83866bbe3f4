"""Positions as the search holds them, and the passes between them."""

from typing import NamedTuple, TypeAlias

from ringtable.fringers.deals import MAX_PLAYERS, Deal
from ringtable.fringers.moves import Pass
from ringtable.fringers.rings import COLOURS
from ringtable.fringers.round import LAST_TO_STAY, Round
from ringtable.fringers.solver.hands import (
    IDENTITY_BITS,
    SHIFTS,
    Landing,
    Removal,
    SearchHand,
    SearchSeat,
)
from ringtable.fringers.solver.heuristics import Heuristic, Heuristics
from ringtable.fringers.solver.relaxed import (
    ALL_LOOSE,
    IS_GLITTER,
    Circle,
    departures,
    histogram_of,
)

PartialPass: TypeAlias = tuple[int, SearchHand, Removal, SearchHand, bool]
"""A pass whose finger is not chosen yet: the estimate after it, the giver, what is given, the
receiver, and whether the ring stays there for good."""

_COLOUR_KINDS = range(len(COLOURS))
_GONE = 1 << IDENTITY_BITS * MAX_PLAYERS
_ANY_LOOSE = sum(ALL_LOOSE << shift for shift in SHIFTS.values())
_COST_BYTES = 130


class Node(NamedTuple):
    """`hands` has every seat. `packed` holds the histograms of those that are still in play."""

    hands: tuple[SearchHand, ...]
    circle: Circle
    identity: int
    packed: int

    def histograms(self) -> list[int]:
        return _unpack(self.packed)

    def is_goal(self, heuristic: Heuristic) -> bool:
        """Whether the round is won, but for the glitter ring's move to the timer."""
        if len(self.circle) > LAST_TO_STAY or self.packed & _ANY_LOOSE:
            return False
        return not heuristic.estimate(self.histograms())

    def partial_passes(self, heuristic: Heuristic) -> list[PartialPass]:
        hands, circle = self.hands, self.circle
        _, costs, least = heuristic
        histograms = self.histograms()
        each = [costs[histogram] for histogram in histograms]
        total = sum(each)
        partial_passes: list[PartialPass] = []
        for index, seat in enumerate(circle):
            giver = hands[seat]
            left = circle[index + 1 - len(circle)]
            for neighbour in (left, circle[index - 1]) if giver.glitter else (left,):
                receiver = hands[neighbour]
                loose, kept, keeps = receiver.seat.loose, receiver.seat.kept, receiver.keeps
                for removal in giver.removals():
                    _, kind, change, breaks_tower, gave = removal
                    others, histogram = total - each[kind], histograms[kind] + change
                    if breaks_tower:
                        changed = _unpack(self.packed - giver.histograms + gave.histograms)
                        others = sum(costs[t] for k, t in enumerate(changed) if k != kind)
                    estimate = least[others + costs[histogram + loose]]
                    partial_passes.append((estimate, giver, removal, receiver, False))
                    if keeps >> kind & 1:
                        estimate = least[others + costs[histogram + kept]]
                        partial_passes.append((estimate, giver, removal, receiver, True))
        return partial_passes

    def after(
        self, giver: SearchHand, gave: SearchHand, receiver: SearchHand, took: SearchHand
    ) -> "Node":
        hands, circle = list(self.hands), self.circle
        identity, packed = self.identity, self.packed
        for old, new in (giver, gave), (receiver, took):
            seat = new.seat.index
            hands[seat] = new
            identity += new.identity - old.identity
            packed -= old.histograms
            if new.complete and len(circle) > LAST_TO_STAY:
                circle = departures(circle)[seat].rest
                identity += _GONE << seat
            else:
                packed += new.histograms
        return Node(tuple(hands), circle, identity, packed)


class SearchCache:
    """The hands and heuristics that a search has met. Nodes of different caches do not mix."""

    def __init__(self, deal: Deal) -> None:
        self.heuristics = Heuristics(bling=deal.bling)
        self._seats = [SearchSeat(i, deal.card(i + 1), deal.level) for i in range(deal.players)]

    def node(self, position: Round) -> Node:
        hands = tuple(map(SearchSeat.search_hand, self._seats, position.hands))
        circle = tuple(seat - 1 for seat in position.circle)
        identity = sum(hand.identity for hand in hands)
        return Node(hands, circle, identity, sum(hands[seat].histograms for seat in circle))

    def rough_bytes(self) -> int:
        return sum(seat.rough_bytes() for seat in self._seats) + len(self.heuristics) * _COST_BYTES


def as_pass(removal: Removal, landing: Landing) -> Pass:
    giver, receiver = removal.after.seat.index + 1, landing.after.seat.index + 1
    return Pass(giver, removal.finger, receiver, landing.finger)


def _unpack(packed: int) -> list[int]:
    histograms = [histogram_of(packed, kind) for kind in _COLOUR_KINDS]
    if glitter := histogram_of(packed, len(COLOURS)):
        histograms.append(glitter | IS_GLITTER)
    return histograms
