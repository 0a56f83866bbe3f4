"""Fringers: deal, play, solve and simulate, with no server. See docs/reference/library.md.

The names in `__all__` are public, and are kept working. Every submodule is internal, and may
change in any release.
"""

from ringtable.core.errors import MalformedError
from ringtable.fringers.bots import Hint, HintReason, Skill
from ringtable.fringers.cards import Card, CardColour, Level
from ringtable.fringers.deals import Deal, deal
from ringtable.fringers.documents import Game, read_games, to_document
from ringtable.fringers.errors import IllegalMoveError, Reason
from ringtable.fringers.moves import Move, Pass, ToTimer
from ringtable.fringers.notation import parse_card, parse_hand, parse_move
from ringtable.fringers.round import Round
from ringtable.fringers.simulation import Playthrough, Turn, simulate
from ringtable.fringers.solver import NoWinError, Solution
from ringtable.fringers.solving import solve
from ringtable.fringers.verdict import Verdict, judge

__all__ = [
    "Card",
    "CardColour",
    "Deal",
    "Game",
    "Hint",
    "HintReason",
    "IllegalMoveError",
    "Level",
    "MalformedError",
    "Move",
    "NoWinError",
    "Pass",
    "Playthrough",
    "Reason",
    "Round",
    "Skill",
    "Solution",
    "ToTimer",
    "Turn",
    "Verdict",
    "deal",
    "judge",
    "parse_card",
    "parse_hand",
    "parse_move",
    "read_games",
    "simulate",
    "solve",
    "to_document",
]
