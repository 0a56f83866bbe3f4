"""The rules of Fringers. Pure: time and randomness come in as arguments."""

from ringtable.fringers.cards import Card, CardColour, Level
from ringtable.fringers.deals import Deal, deal
from ringtable.fringers.errors import IllegalMoveError, MalformedError, Reason
from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.notation import parse_card, parse_hand, parse_move
from ringtable.fringers.round import Round

__all__ = [
    "Card",
    "CardColour",
    "Deal",
    "IllegalMoveError",
    "Level",
    "MalformedError",
    "Move",
    "Pass",
    "Reason",
    "Round",
    "ToTimer",
    "deal",
    "parse_card",
    "parse_hand",
    "parse_move",
]
