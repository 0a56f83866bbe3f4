"""What a client is sent about a round: enough to draw it and to mark the legal fingers."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ringtable.fringers import Card, CardColour, Level, Move, Pass, Round
from ringtable.fringers.calls import Call
from ringtable.fringers.cards import next_rings, settled_rings
from ringtable.fringers.hourglass import Hourglass
from ringtable.fringers.rings import GLITTER, with_stack
from ringtable.fringers.round import accepted_on
from ringtable.fringers.series import Series, SeriesKind
from ringtable.fringers.table.awards import Award
from ringtable.fringers.table.difficulty import HarderRoundOffer
from ringtable.fringers.table.messages import PassPointed
from ringtable.fringers.table.options import WrittenDeal
from ringtable.tables.messages import GameView

Phase: TypeAlias = Literal["dealt", "running", "won", "lost"]


class CardView(Struct, frozen=True):
    stacks: tuple[str, ...]
    crossed: tuple[int, ...]
    tower: str | None

    @classmethod
    def of(cls, card: Card, level: Level) -> Self:
        tower = card.tower if level == Level.DIFFICULT else None
        return cls(card.stacks, tuple(sorted(card.crossed)), tower)


class HandView(Struct, frozen=True):
    stacks: tuple[str, ...]
    card_colour: CardColour
    card: CardView | None = None
    settled: tuple[int, ...] = ()
    wants: tuple[str, ...] = ()
    progress: int = 0
    complete: bool = False
    left: int | None = None
    right: int | None = None
    receivers: tuple[int, ...] = ()
    accepts: tuple[str, ...] = ()

    def ends_right(self, finger: int) -> bool:
        """Whether the finger's top ring stays where it is."""
        return self.settled[finger - 1] == len(self.stacks[finger - 1])


class HourglassView(Struct, frozen=True):
    capacity_ms: int
    left_ms: int
    time_rings: int
    spare_rings: int
    given_back_ms: int = 0

    @classmethod
    def of(
        cls, running: Hourglass | None, time_rings: int, sand_ms: int, given_back_ms: int, now: int
    ) -> Self | None:
        if running:
            left_ms = running.sand_left(now)
            return cls(sand_ms, left_ms, time_rings, running.spare_rings, given_back_ms)
        return cls(sand_ms, sand_ms, time_rings, time_rings) if time_rings else None


class ParView(Struct, frozen=True):
    moves: int
    proved: bool
    beaten: bool


class CallView(Struct, frozen=True):
    seat: int
    finger: int
    ring: str
    passed_on_by: tuple[int, ...]
    next_to_pass_on: int | None
    ready: bool

    @classmethod
    def of(cls, call: Call, position: Round) -> Self:
        return cls(*call, call.next_to_pass_on(position), call.is_ready(position))


class SeriesRoundView(Struct, frozen=True):
    level: Level
    colour: CardColour
    won: bool
    points: int


class SeriesView(Struct, frozen=True):
    kind: SeriesKind
    rounds: tuple[SeriesRoundView, ...]
    score: int
    goal: int
    outcome: Literal["won", "lost"] | None
    next_level: Level
    next_colour: CardColour | None

    @classmethod
    def of(cls, series: Series) -> Self:
        rounds = tuple(
            SeriesRoundView(past.level, past.cards[0].colour, past.won, series.points_for(past))
            for past in series.rounds
        )
        outcome: Literal["won", "lost"] = "won" if series.won else "lost"
        ended = outcome if series.is_over else None
        return cls(series.kind, rounds, series.score, series.goal, ended, *series.step)


class EndingView(Struct, frozen=True):
    """How close the round was, and the table's records with it."""

    spare_ms: int | None
    """Of a win against the sand."""
    rings_missing: int
    rounds: int
    wins: int
    in_a_row: int
    most_in_a_row: int
    time_to_beat_ms: int | None
    """The table's fastest earlier win with as many players, and that level, colour and variant."""
    awards: tuple[Award, ...]


class FringersView(GameView, tag="fringers", frozen=True):
    phase: Phase
    reveal_in_ms: int
    level: Level
    bling: bool
    hands: tuple[HandView, ...]
    hourglass: HourglassView | None
    moves: int
    elapsed_ms: int
    timer_move: tuple[int, int] | None
    calls: tuple[CallView, ...]
    series: SeriesView | None
    par: ParView | None
    offer: HarderRoundOffer | None
    deal: WrittenDeal | None
    pointers: tuple[PassPointed, ...] = ()
    ending: EndingView | None = None


def face_down_hands(position: Round) -> tuple[HandView, ...]:
    """The hands before the reveal. They show nothing of the cards, not even who starts complete."""
    players = position.deal.players
    return tuple(
        HandView(
            stacks=hand,
            card_colour=position.deal.card(seat).colour,
            left=seat % players + 1,
            right=(seat - 2) % players + 1,
        )
        for seat, hand in enumerate(position.hands, 1)
    )


def face_up_hands(position: Round) -> tuple[HandView, ...]:
    level, hands = position.deal.level, []
    for seat, hand in enumerate(position.hands, 1):
        card, in_play = position.deal.card(seat), seat in position.circle
        settled = position.settled(seat)
        view = HandView(
            stacks=hand,
            card_colour=card.colour,
            card=CardView.of(card, level),
            settled=settled,
            wants=next_rings(card, level, settled),
            progress=sum(settled),
            complete=position.is_complete(seat),
            left=position.left_of(seat) if in_play else None,
            right=position.right_of(seat) if in_play else None,
            receivers=position.receivers(seat),
            accepts=position.accepted_rings(seat),
        )
        hands.append(view)
    return tuple(hands)


def face_up_after(hands: tuple[HandView, ...], move: Move, after: Round) -> tuple[HandView, ...]:
    """The same as `face_up_hands(after)`, with less work for an ordinary pass."""
    if not isinstance(move, Pass) or after.top_ring(move.receiver, move.target) == GLITTER:
        return face_up_hands(after)
    changed, deal = list(hands), after.deal
    for seat, finger in (move.giver, move.finger), (move.receiver, move.target):
        view, hand, card = hands[seat - 1], after.hands[seat - 1], deal.card(seat)
        if view.complete or hand in deal.goals[seat - 1]:
            return face_up_hands(after)
        stack, before = hand[finger - 1], view.stacks[finger - 1]
        accepts = with_stack(view.accepts, finger, accepted_on(stack[-1:], finger in card.crossed))
        view = replace(view, stacks=hand, accepts=accepts)
        # Only a ring that is in its place, or was, changes what is settled.
        wanted = card.tower if deal.level is Level.DIFFICULT else card.stacks[finger - 1]
        if wanted.startswith(stack if seat == move.receiver else before):
            settled = settled_rings(hand, card, deal.level)
            wants = next_rings(card, deal.level, settled)
            view = replace(view, settled=settled, wants=wants, progress=sum(settled))
        changed[seat - 1] = view
    return tuple(changed)


def hidden(hand: HandView) -> HandView:
    """The hand without its card. What it accepts and its progress stay visible."""
    return replace(hand, card=None, settled=(), wants=())
