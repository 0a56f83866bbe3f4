"""Our own deck of 40 cards. No two read as the same tower, so they differ at Difficult too."""

from ringtable.fringers.cards import Card, CardColour
from ringtable.fringers.notation import parse_card

_LAYOUTS = """
    Y/K/P/T/R  K/P/R/T/Y  K/R/Y/P/T  T/Y/K/P/R  P/K/T/R/Y
    R/P/T/Y/K  Y/P/R/K/T  T/K/P/R/Y  Y/K/R/T/P  T/Y/R/P/K

    T/KY/P/-/R  K/P/Y/RT/-  Y/R/-/P/KT  -/YT/R/K/P  PY/K/-/T/R
    RY/P/T/K/-  K/R/PT/-/Y  -/P/T/R/KY  KR/T/P/-/Y  P/YT/-/R/K
    -/K/P/TR/Y  Y/P/K/-/RT  P/-/RY/K/T  -/P/RT/Y/K  T/R/PK/Y/-

    x/K/RP/Y/T  K/x/PYT/x/R  YK/TR/x/x/P  R/YT/K/x/P  x/RPT/K/Y/x
    KT/P/x/RY/x  x/K/R/Y/TP  K/x/x/RTY/P  x/RT/PY/K/x  K/x/Y/PR/T
    PTY/x/x/R/K  YP/x/T/KR/x  PY/R/K/x/T  x/x/R/P/YKT  x/T/YK/x/RP
"""

DECK: tuple[Card, ...] = tuple(map(parse_card, _LAYOUTS.split()))


def cards_of(colour: CardColour) -> list[Card]:
    return [card for card in DECK if card.colour == colour]
