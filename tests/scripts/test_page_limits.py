"""The page is built without Python, so its forms hold copies of the server's limits."""

import re

import pytest

from ringtable.carousel.printables import kit, worksheet
from ringtable.carousel.setup import MAX_POSITIONS, MIN_POSITIONS
from ringtable.carousel.table.messages import MAX_RINGS, MAX_ROTATIONS, RIDER_LOOKS
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS
from ringtable.fringers.deck import DECK
from ringtable.fringers.hourglass import MAX_TIME_RINGS, SAND_MS
from ringtable.fringers.table.options import MAX_SAND_SECONDS, MIN_SAND_SECONDS
from tests.support.paths import WEB

PAGE = WEB / "src"
LIMITS = {
    "carousel": {
        "MIN_POSITIONS": MIN_POSITIONS,
        "MAX_POSITIONS": MAX_POSITIONS,
        "MAX_RINGS": MAX_RINGS,
        "MAX_ROTATIONS": MAX_ROTATIONS,
        "RIDER_LOOKS": RIDER_LOOKS,
        "MAX_EXERCISES": worksheet.MAX_COUNT,
        "MIN_KIT_POSITIONS": min(kit.SIZES),
        "MAX_KIT_POSITIONS": max(kit.SIZES),
    },
    "fringers": {
        "MIN_PLAYERS": MIN_PLAYERS,
        "MAX_PLAYERS": MAX_PLAYERS,
        "MAX_TIME_RINGS": MAX_TIME_RINGS,
        "MIN_SAND_SECONDS": MIN_SAND_SECONDS,
        "USUAL_SAND_SECONDS": SAND_MS // 1000,
        "MAX_SAND_SECONDS": MAX_SAND_SECONDS,
        "MAX_CARDS": len(DECK),
    },
}


@pytest.mark.parametrize("game", LIMITS)
def test_the_forms_offer_what_the_server_accepts(game):
    source = (PAGE / "games" / game / "limits.ts").read_text(encoding="utf-8")
    offered = {name: int(value) for name, value in re.findall(r"const (\w+) = (\d+);", source)}
    assert offered.items() >= LIMITS[game].items()
