"""The one list of games. Nothing else outside a game's package names it."""

from ringtable.carousel.plugin import CAROUSEL
from ringtable.fringers.plugin import FRINGERS
from ringtable.plugins.game_set import GameSet

GAMES = GameSet(FRINGERS, CAROUSEL)
