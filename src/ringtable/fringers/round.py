"""The rules of passing, leaving and winning. Time is in hourglass.py."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.arguments import check_type
from ringtable.fringers.cards import card_face, settled_rings
from ringtable.fringers.deals import Deal, check_seat
from ringtable.fringers.errors import IllegalMoveError, Reason
from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.notation import as_items, as_move
from ringtable.fringers.notebook_svg import DrawnSeat, draw_table
from ringtable.fringers.rings import (
    FINGERS,
    GLITTER,
    RING_NAMES,
    Hand,
    format_hand,
    wears_glitter,
    with_stack,
    without_glitter,
)

LAST_TO_STAY = 3
"""Complete hands leave the circle only while more than this many are in play."""


@dataclass(frozen=True, slots=True)
class Round:
    """An immutable position. `circle` holds the seats that are still in play, in order."""

    deal: Deal
    hands: tuple[Hand, ...]
    circle: tuple[int, ...]
    won: bool = False

    @classmethod
    def start(cls, deal: Deal) -> Self:
        check_type("deal", deal, Deal)
        seats = tuple(range(1, deal.players + 1))
        return cls._after_leaving(deal, deal.hands, seats, candidates=seats)

    def __str__(self) -> str:
        return " ".join(map(format_hand, self.hands))

    def __repr__(self) -> str:
        return f"<Round {self}>"

    def _repr_svg_(self) -> str:
        seats = [
            DrawnSeat(
                hand,
                card_face(self.deal.card(seat), self.deal.level),
                self.is_complete(seat),
                seat not in self.circle,
            )
            for seat, hand in enumerate(self.hands, 1)
        ]
        state = "won" if self.won else f"{len(self.circle)} hands in play"
        return draw_table(seats, f"{self.deal.level.title()}: {state}", str(self))

    def top_ring(self, seat: int, finger: int) -> str:
        """The ring at the fingertip, or "" on a bare finger."""
        if not (0 < seat <= len(self.hands) and finger in FINGERS):
            self._check_place(seat, finger)
        return self.hands[seat - 1][finger - 1][-1:]

    def is_complete(self, seat: int) -> bool:
        check_seat(self.deal, seat)
        return _fulfils(self.deal, seat, self.hands[seat - 1])

    def settled(self, seat: int) -> tuple[int, ...]:
        """Per finger, how many rings from the palm up need never move again."""
        card = self.deal.card(seat)
        return settled_rings(self.hands[seat - 1], card, self.deal.level)

    def left_of(self, seat: int) -> int:
        return _neighbours(self.circle, seat)[0]

    def right_of(self, seat: int) -> int:
        return _neighbours(self.circle, seat)[1]

    def receivers(self, seat: int) -> tuple[int, ...]:
        """Whom the seat may pass to: left, and right as well while it wears the glitter ring."""
        if self.won or seat not in self.circle:
            return ()
        both = _neighbours(self.circle, seat)
        return both if self.deal.bling and wears_glitter(self.hands[seat - 1]) else both[:1]

    def why_not_onto(self, seat: int, finger: int, ring: str) -> Reason | None:
        """Why this finger would refuse this ring, whoever passed it."""
        return _why_refused(
            ring, self.top_ring(seat, finger), finger in self.deal.card(seat).crossed
        )

    def accepted_rings(self, seat: int) -> tuple[str, ...]:
        """Per finger, every ring that it would take."""
        crossed, stacks = self.deal.card(seat).crossed, enumerate(self.hands[seat - 1], 1)
        return tuple([accepted_on(stack[-1:], finger in crossed) for finger, stack in stacks])

    def why_illegal(self, move: Move | str) -> Reason | None:
        """The first rule that the move breaks. A seat or finger that does not exist is an error."""
        move = as_move(move)
        ring = self.top_ring(move.giver, move.finger)
        onto = "" if isinstance(move, ToTimer) else self.top_ring(move.receiver, move.target)
        if self.won:
            return Reason.ROUND_OVER
        if move.giver not in self.circle:
            return Reason.FINISHED
        if not ring:
            return Reason.EMPTY_FINGER
        if isinstance(move, ToTimer):
            return None if move == self.timer_move() else Reason.NOT_READY
        if move.receiver not in self.receivers(move.giver):
            return Reason.NOT_NEIGHBOUR
        return _why_refused(ring, onto, move.target in self.deal.card(move.receiver).crossed)

    def check_exists(self, move: Move) -> None:
        for seat, finger in (move,) if isinstance(move, ToTimer) else (move[:2], move[2:]):
            self._check_place(seat, finger)

    def timer_move(self) -> ToTimer | None:
        """The move that wins a Bling-Bling round right now, if there is one."""
        if len(self.circle) > LAST_TO_STAY:
            return None
        found = None
        for seat in self.circle:
            if not _fulfils(self.deal, seat, without_glitter(self.hands[seat - 1])):
                return None
            for finger in FINGERS:
                if self.top_ring(seat, finger) == GLITTER:
                    found = ToTimer(seat, finger)
        return found

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        """Every legal move, or those of one seat."""
        if seat is not None:
            check_seat(self.deal, seat)
        givers = self.circle if seat is None else (seat,)
        moves: list[Move] = [
            Pass(giver, finger, receiver, target)
            for giver in givers
            for receiver in self.receivers(giver)
            for finger in FINGERS
            if (ring := self.top_ring(giver, finger))
            for target in FINGERS
            if not self.why_not_onto(receiver, target, ring)
        ]
        if (last := self.timer_move()) and last.giver in givers:
            moves.append(last)
        return moves

    def apply(self, move: Move | str) -> Self:
        """The position after a legal move."""
        move = as_move(move)
        if reason := self.why_illegal(move):
            raise IllegalMoveError(reason)
        hands, giver, finger = list(self.hands), move.giver, move.finger
        stack = hands[giver - 1][finger - 1]
        hands[giver - 1] = with_stack(hands[giver - 1], finger, stack[:-1])
        if isinstance(move, ToTimer):
            return self._after_leaving(self.deal, tuple(hands), self.circle, candidates=())
        receiver, target = move.receiver, move.target
        hand = hands[receiver - 1]
        hands[receiver - 1] = with_stack(hand, target, hand[target - 1] + stack[-1])
        return self._after_leaving(self.deal, tuple(hands), self.circle, (giver, receiver))

    def play(self, moves: Iterable[Move | str] | str) -> Self:
        """The position after several moves, such as "1.2>2.5 2.1>3.1"."""
        position = self
        for move in as_items(moves):
            position = position.apply(move)
        return position

    def _check_place(self, seat: int, finger: int) -> None:
        check_seat(self.deal, seat)
        if finger not in FINGERS:
            raise MalformedError(f"there is no finger {finger}; they are 1 to 5")

    @classmethod
    def _after_leaving(
        cls, deal: Deal, hands: tuple[Hand, ...], circle: tuple[int, ...], candidates: Iterable[int]
    ) -> Self:
        """Let complete candidates leave, in order, and see whether the round is won."""
        for seat in candidates:
            if len(circle) > LAST_TO_STAY and _fulfils(deal, seat, hands[seat - 1]):
                circle = tuple(other for other in circle if other != seat)
        won = len(circle) <= LAST_TO_STAY and all(
            _fulfils(deal, seat, hands[seat - 1]) for seat in circle
        )
        return cls(deal, hands, circle, won)


@cache
def _neighbours(circle: tuple[int, ...], seat: int) -> tuple[int, int]:
    """Left, then right."""
    if seat not in circle:
        raise MalformedError(f"seat {seat} is not in the circle {circle}")
    index = circle.index(seat)
    return circle[(index + 1) % len(circle)], circle[index - 1]


def _why_refused(ring: str, top_ring: str, crossed: bool) -> Reason | None:
    if crossed:
        return Reason.CROSSED_OUT
    return Reason.SAME_COLOUR if ring == top_ring else None


@cache
def accepted_on(top_ring: str, crossed: bool) -> str:
    return "".join(ring for ring in RING_NAMES if not _why_refused(ring, top_ring, crossed))


def _fulfils(deal: Deal, seat: int, hand: Hand) -> bool:
    return hand in deal.goals[seat - 1]
