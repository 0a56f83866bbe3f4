"""The rules of Fringers. Pure: time and randomness come in as arguments."""

from ringtable.fringers.cards import Card, CardColour, Level
from ringtable.fringers.deals import Deal, deal
from ringtable.fringers.documents import Game, read_games, to_document
from ringtable.fringers.errors import IllegalMoveError, Reason
from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.notation import parse_card, parse_hand, parse_move
from ringtable.fringers.round import Round
from ringtable.fringers.solver import Solution, solve
from ringtable.fringers.verdict import Verdict, judge
from ringtable.reading.errors import MalformedError

__all__ = [
    "Card",
    "CardColour",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Level",
    "MalformedError",
    "Move",
    "Pass",
    "Reason",
    "Round",
    "Solution",
    "ToTimer",
    "Verdict",
    "deal",
    "judge",
    "parse_card",
    "parse_hand",
    "parse_move",
    "read_games",
    "solve",
    "to_document",
]
