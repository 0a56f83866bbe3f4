"""Positions as the search holds them, and the passes between them."""

from typing import NamedTuple, TypeAlias

from ringtable.fringers.deals import MAX_PLAYERS, Deal
from ringtable.fringers.moves import Pass
from ringtable.fringers.rings import COLOURS
from ringtable.fringers.round import LAST_TO_STAY, Round
from ringtable.fringers.solver.guides import Guide, Guides
from ringtable.fringers.solver.hands import IDENTITY_BITS, Fingers, Give, Landing, Seat
from ringtable.fringers.solver.tally import IS_GLITTER, Circle, exits, tally_of

Offer: TypeAlias = tuple[int, Fingers, Give, Fingers, bool]
"""A pass whose finger is not chosen yet: the estimate after it, the giver, what is given, the
receiver, and whether the ring stays there for good."""

_COLOUR_KINDS = range(len(COLOURS))
_GONE = 1 << IDENTITY_BITS * MAX_PLAYERS
_HAND_BYTES = 1300
_COST_BYTES = 130


class Node(NamedTuple):
    """`hands` has every seat. `packed` holds the tallies of those that are still in play."""

    hands: tuple[Fingers, ...]
    circle: Circle
    identity: int
    packed: int

    def tallies(self) -> list[int]:
        return _unpack(self.packed)

    def is_goal(self, guide: Guide) -> bool:
        """Whether the round is won, but for the glitter ring's move to the timer."""
        return len(self.circle) == LAST_TO_STAY and not guide.estimate(self.tallies())

    def offers(self, guide: Guide) -> list[Offer]:
        hands, circle = self.hands, self.circle
        _, costs, least = guide
        tallies = self.tallies()
        each = [costs[tally] for tally in tallies]
        total = sum(each)
        offers: list[Offer] = []
        for index, seat in enumerate(circle):
            giver = hands[seat]
            left = circle[index + 1 - len(circle)]
            for neighbour in (left, circle[index - 1]) if giver.glitter else (left,):
                receiver = hands[neighbour]
                loose, kept, keeps = receiver.seat.loose, receiver.seat.kept, receiver.keeps
                for give in giver.gives():
                    _, kind, change, ripples, gave = give
                    others, tally = total - each[kind], tallies[kind] + change
                    if ripples:
                        changed = _unpack(self.packed - giver.tallies + gave.tallies)
                        others = sum(costs[t] for k, t in enumerate(changed) if k != kind)
                    estimate = least[others + costs[tally + loose]]
                    offers.append((estimate, giver, give, receiver, False))
                    if keeps >> kind & 1:
                        estimate = least[others + costs[tally + kept]]
                        offers.append((estimate, giver, give, receiver, True))
        return offers

    def after(self, giver: Fingers, gave: Fingers, receiver: Fingers, took: Fingers) -> "Node":
        hands, circle = list(self.hands), self.circle
        identity, packed = self.identity, self.packed
        for old, new in (giver, gave), (receiver, took):
            seat = new.seat.index
            hands[seat] = new
            identity += new.identity - old.identity
            packed -= old.tallies
            if new.complete and len(circle) > LAST_TO_STAY:
                circle = exits(circle)[seat].rest
                identity += _GONE << seat
            else:
                packed += new.tallies
        return Node(tuple(hands), circle, identity, packed)


class Workspace:
    """The tables that fill up as a search goes. Nodes from different workspaces do not mix."""

    def __init__(self, deal: Deal, seat: type[Seat] = Seat) -> None:
        self.guides = Guides(bling=deal.bling)
        self._seats = [seat(i, deal.card(i + 1), deal.level) for i in range(deal.players)]

    def node(self, position: Round) -> Node:
        hands = tuple(map(Seat.wearing, self._seats, position.hands))
        circle = tuple(seat - 1 for seat in position.circle)
        identity = sum(hand.identity for hand in hands)
        return Node(hands, circle, identity, sum(hands[seat].tallies for seat in circle))

    def rough_bytes(self) -> int:
        hands = sum(len(seat.seen) for seat in self._seats)
        return hands * _HAND_BYTES + len(self.guides) * _COST_BYTES


def as_pass(give: Give, landing: Landing) -> Pass:
    giver, receiver = give.after.seat.index + 1, landing.after.seat.index + 1
    return Pass(giver, give.finger, receiver, landing.finger)


def _unpack(packed: int) -> list[int]:
    tallies = [tally_of(packed, kind) for kind in _COLOUR_KINDS]
    if glitter := tally_of(packed, len(COLOURS)):
        tallies.append(glitter | IS_GLITTER)
    return tallies
