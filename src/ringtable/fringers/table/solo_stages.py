"""The rounds of Play now, which grow harder as one wins."""

from ringtable.fringers import CardColour, Level
from ringtable.fringers.table.options import FringersOptions
from ringtable.fringers.tension import Tension

_EASY, _MEDIUM, _DIFFICULT = Level
_GREEN, _YELLOW, _RED = CardColour
_TENSE, _BRUTAL = Tension.TENSE, Tension.BRUTAL

# Somebody who is alone is likely to be new, so at first there is more time, and a bot turns the
# hourglass. Each stage brings one or two things more.
STAGES = (
    FringersOptions(hourglass_minder="bot", time_rings=5),
    FringersOptions(_EASY, _YELLOW, hourglass_minder="bot", time_rings=4),
    FringersOptions(_EASY, _RED, hourglass_minder="bot"),
    FringersOptions(_MEDIUM, _GREEN),
    FringersOptions(_MEDIUM, _YELLOW, tension=_TENSE, open_cards=True),
    FringersOptions(_MEDIUM, _RED, tension=_TENSE),
    FringersOptions(_DIFFICULT, _GREEN, tension=_TENSE),
    FringersOptions(_DIFFICULT, _YELLOW, bling=True, tension=_TENSE),
    FringersOptions(_DIFFICULT, _RED, bling=True, tension=_TENSE, hints=False),
    FringersOptions(_DIFFICULT, _RED, bling=True, tension=_BRUTAL, hints=False),
)
