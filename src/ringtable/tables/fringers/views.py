"""What a screen is told about a round: enough to draw it and light the legal fingers."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ringtable.fringers import Card, CardColour, Level, Round
from ringtable.fringers.rings import FINGERS, RING_NAMES

Phase: TypeAlias = Literal["dealt", "running", "won", "lost"]


class CardView(Struct, frozen=True):
    stacks: tuple[str, ...]
    crossed: tuple[int, ...]
    tower: str | None


class HandView(Struct, frozen=True):
    stacks: tuple[str, ...]
    card_colour: CardColour
    card: CardView | None = None
    settled: tuple[int, ...] = ()
    complete: bool = False
    left: int | None = None
    right: int | None = None
    receivers: tuple[int, ...] = ()
    accepts: tuple[str, ...] = ()


class HourglassView(Struct, frozen=True):
    capacity_ms: int
    left_ms: int
    time_rings: int
    spare_rings: int


class ParView(Struct, frozen=True):
    moves: int
    proved: bool
    beaten: bool


class FringersView(Struct, frozen=True, tag_field="game", tag="fringers"):
    phase: Phase
    reveal_in_ms: int
    level: Level
    bling: bool
    hands: tuple[HandView, ...]
    hourglass: HourglassView
    moves: int
    elapsed_ms: int
    timer_move: tuple[int, int] | None
    par: ParView | None


def face_down_hand(position: Round, seat: int) -> HandView:
    """Nothing here depends on the card's face, not even who has left at the deal."""
    players = position.deal.players
    return HandView(
        stacks=position.hands[seat - 1],
        card_colour=position.deal.card(seat).colour,
        left=seat % players + 1,
        right=(seat - 2) % players + 1,
    )


def face_up_hand(position: Round, seat: int) -> HandView:
    card = position.deal.card(seat)
    in_play = seat in position.circle
    return HandView(
        stacks=position.hands[seat - 1],
        card_colour=card.colour,
        card=_card_view(card, position.deal.level),
        settled=position.settled(seat),
        complete=position.is_complete(seat),
        left=position.left_of(seat) if in_play else None,
        right=position.right_of(seat) if in_play else None,
        receivers=position.receivers(seat),
        accepts=tuple(
            "".join(ring for ring in RING_NAMES if not position.why_not_onto(seat, finger, ring))
            for finger in FINGERS
        ),
    )


def _card_view(card: Card, level: Level) -> CardView:
    tower = card.tower if level is Level.DIFFICULT else None
    return CardView(card.stacks, tuple(sorted(card.crossed)), tower)
