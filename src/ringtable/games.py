"""The one list of games, through which the server and the command line get them."""

from ringtable.carousel.plugin import CAROUSEL
from ringtable.fringers.plugin import FRINGERS
from ringtable.plugins.game_set import GameSet

GAMES = GameSet(FRINGERS, CAROUSEL)
