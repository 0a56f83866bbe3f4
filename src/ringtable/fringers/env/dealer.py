"""Choosing each episode's deal: a fixed one, or a new one each time."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from ringtable.core.parsing.arguments import one_of, whole
from ringtable.core.rl.options import flag
from ringtable.fringers.cards import CardColour, Level
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS, Deal, deal
from ringtable.fringers.documents import read_games
from ringtable.fringers.round import Round


def dealer(
    given: object, players: object, level: object, colour: object, bling: object
) -> tuple[int, Callable[[Random], Deal]]:
    """The number of seats, and the source of deals. None is an option that was left out."""
    if given is None:
        seats = whole("players", _or(players, MIN_PLAYERS), MIN_PLAYERS, MAX_PLAYERS)
        return seats, partial(
            _fresh,
            seats,
            one_of("level", _or(level, Level.EASY), Level),
            one_of("colour", _or(colour, CardColour.GREEN), CardColour),
            flag("bling", _or(bling, False)),
        )
    if any(option is not None for option in (players, level, colour, bling)):
        raise ValueError("a deal settles players, level, colour and bling, so leave those out")
    fixed = read_deal(given)
    return fixed.players, partial(_fixed, fixed)


def read_deal(given: object) -> Deal:
    """A `Deal`, or one in the notation, as JSON text or a dict."""
    if isinstance(given, Mapping):
        given = json.dumps(dict(given), default=str)
    if isinstance(given, str | bytes):
        games = read_games(given)
        if len(games) > 1 or games[0].moves:
            raise ValueError("deal must be one deal, without moves")
        given = games[0].deal
    if not isinstance(given, Deal):
        raise TypeError(f"deal must be a Deal, a dict or JSON text, not {type(given).__name__}")
    if Round.start(given).won:
        raise ValueError("this deal is won before the first move")
    return given


def _or(value: object, default: object) -> object:
    return default if value is None else value


# Bound with partial, not in closures, so that an environment can be pickled for a worker.
def _fixed(fixed: Deal, rng: Random) -> Deal:
    return fixed


def _fresh(players: int, level: Level, colour: CardColour, bling: bool, rng: Random) -> Deal:
    while Round.start(dealt := deal(players, level, colour, bling=bling, rng=rng)).won:
        pass
    return dealt
