"""The dearest legal request of each study and printable, as far as we know it."""

import json
from base64 import b64encode
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from ringtable.carousel.printables.kit import SIZES
from ringtable.carousel.printables.worksheet import MAX_COUNT
from ringtable.carousel.setup import MAX_POSITIONS
from ringtable.carousel.studies import saved_stars
from ringtable.carousel.studies.explorer import MAX_LISTED
from ringtable.carousel.studies.ringmaster import MAX_RIDE_MOVES
from ringtable.carousel.studies.timeline import MAX_CHOICES
from ringtable.carousel.table.messages import MAX_RINGS, MAX_ROTATIONS
from ringtable.core.limits import MAX_MOVES
from ringtable.core.parsing.json_files import MAX_BYTES
from ringtable.fringers import CardColour, Level, Round, deal
from ringtable.fringers.deals import MAX_PLAYERS
from ringtable.fringers.deck import DECK, cards_of
from ringtable.fringers.documents import to_document
from ringtable.fringers.studies.box import MAX_ROUNDS
from ringtable.fringers.studies.table_setup import LinkRequest, write_link
from ringtable.fringers.table.options import FringersOptions
from ringtable.games import GAMES

Json = dict[str, Any]

_CARDS = tuple(map(str, DECK))
_DUEL = {"positions": 2, "rings": MAX_RINGS, "allow_adjacent": True, "rotations": MAX_ROTATIONS}
_LONGEST_RIDE = {**_DUEL, "players": [1, 2], "sportsmanship": False}
_WIDEST = {**_DUEL, "positions": MAX_POSITIONS, "sportsmanship": False}
_WIDEST_OPTIONS = {"options": {"game": "carousel", **_WIDEST}, "players": 2}
_EVERY_TURN = {"setup": _LONGEST_RIDE, "choices": ("PPTT" * MAX_CHOICES)[: 2 * MAX_RINGS - 4]}
SUNDAY = "2027-01-03"


@cache
def _longest_game() -> Json:
    """Ten hands, and as many aimless moves as a round may have."""
    rng = Random(1)
    dealt = deal(MAX_PLAYERS, Level.DIFFICULT, CardColour.RED, bling=True, rng=rng)
    position, moves = Round.start(dealt), []
    for _ in range(MAX_MOVES):
        moves.append(rng.choice(position.legal_moves()))
        position = position.apply(moves[-1])
    return to_document(dealt, moves)


def _solving() -> Json:
    return {"played": _longest_game(), "known": [_longest_game()["moves"]] * 2}


def _box() -> Json:
    cards = [str(card) for card in cards_of(CardColour.RED)[:MAX_PLAYERS]]
    setup = {"players": MAX_PLAYERS, "level": "difficult", "colour": "red"}
    return {"setup": setup, "rounds": [{"cards": cards, "won": False}] * MAX_ROUNDS}


def _replays() -> Json:
    line = json.dumps(_longest_game()).encode() + b"\n"
    return {"content": b64encode(line * (MAX_BYTES // len(line))).decode()}


def _progress() -> Json:
    each = saved_stars.MAX_RESULTS // saved_stars.MAX_CHILDREN
    stars = {f"{number:040}": 3 for number in range(each)}
    children = [{"name": f"Child {n}", "stars": stars} for n in range(saved_stars.MAX_CHILDREN)]
    document = {"format": saved_stars.FORMAT, "version": saved_stars.VERSION, "children": children}
    return {"content": b64encode(json.dumps(document).encode().ljust(MAX_BYTES)).decode()}


STUDIES: dict[str, Callable[[], Json]] = {
    "fringers/box": _box,
    "fringers/position": _longest_game,
    "fringers/legal-moves": _longest_game,
    "fringers/puzzle": lambda: {
        "players": MAX_PLAYERS,
        "level": "difficult",
        "colour": "red",
        "bling": True,
        "seed": 1,
    },
    "fringers/daily": lambda: {"date": SUNDAY},
    "fringers/way": _solving,
    "fringers/hint": _solving,
    "fringers/replay": _replays,
    "fringers/film": lambda: {
        "played": _longest_game() | {"moves": []},
        "moves": _longest_game()["moves"],
    },
    "fringers/cards": lambda: {"cards": (_CARDS * 1000)[:1000]},
    "fringers/link": lambda: {"options": {"game": "fringers", "custom_cards": _CARDS}},
    "fringers/set-up": lambda: {
        "query": write_link(LinkRequest(FringersOptions(custom_cards=_CARDS))).query
        + "%20" * 80_000
    },
    "fringers/first-look": _longest_game,
    "fringers/review": _longest_game,
    "carousel/ride": lambda: _EVERY_TURN,
    "carousel/review": lambda: _EVERY_TURN,
    "carousel/solve": lambda: {
        "setup": _LONGEST_RIDE | {"sportsmanship": True},
        "listed": MAX_LISTED,
    },
    "carousel/line": lambda: {"setup": _LONGEST_RIDE, "sequence": "PT" * (MAX_CHOICES // 2)},
    "carousel/moves": lambda: _EVERY_TURN,
    "carousel/map": lambda: _LONGEST_RIDE | {"positions": 4, "sportsmanship": True},
    "carousel/questions": dict,
    "carousel/answer": lambda: {"number": 1},
    "carousel/prospects": lambda: _WIDEST_OPTIONS,
    "carousel/fair-ride": lambda: _WIDEST_OPTIONS | {"seed": 1},
    "carousel/peek": lambda: {
        "setup": _LONGEST_RIDE | {"rotations": None},
        "missed_claim": "half",
        "moves": "P" * MAX_RIDE_MOVES,
        "claim_open": False,
    },
    "carousel/path": dict,
    "carousel/daily": lambda: {"date": SUNDAY},
    "carousel/mark": lambda: {"puzzle": f"daily-{SUNDAY}", "no_more": True},
    "carousel/progress": _progress,
    "carousel/lesson": lambda: {"seed": 1},
    "carousel/count": lambda: {"setup": _LONGEST_RIDE, "passing": list(range(MAX_CHOICES))},
    "browser/progress": _progress,
}
PRINTABLES = {
    "carousel/worksheet": f"seed=1&count={MAX_COUNT}&language=de",
    "carousel/kit": f"positions={max(SIZES)}&language=de",
    "carousel/guide": "language=de",
}


def require_complete() -> None:
    unlisted = (GAMES.studies.keys() - STUDIES) | (GAMES.printables.keys() - PRINTABLES)
    if unlisted:
        raise SystemExit(f"benchmarks/dearest.py has no request for {', '.join(sorted(unlisted))}.")
