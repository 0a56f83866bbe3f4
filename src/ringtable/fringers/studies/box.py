"""The study that deals cards and keeps score for a group playing with the real box."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.core.wording import counted
from ringtable.fringers import Card, CardColour, Level, MalformedError
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS, cards_needed, draw_cards
from ringtable.fringers.deck import cards_of
from ringtable.fringers.hourglass import (
    MAX_SAND_SECONDS,
    MAX_TIME_RINGS,
    SAND_MS,
    SETTLING_MS,
    default_time_rings,
)
from ringtable.fringers.series import Series, SeriesKind, SeriesRound
from ringtable.fringers.table.options import MIN_SAND_SECONDS, read_cards
from ringtable.fringers.table.views import CardView, SeriesView

MAX_ROUNDS = 500


class BoxSetup(Struct, frozen=True):
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = MIN_PLAYERS
    level: Level = Level.EASY
    colour: CardColour = CardColour.GREEN
    bling: bool = False
    series: SeriesKind | None = None
    time_rings: Annotated[int, Meta(ge=1, le=MAX_TIME_RINGS)] | None = None
    sand_seconds: Annotated[int, Meta(ge=MIN_SAND_SECONDS, le=MAX_SAND_SECONDS)] = SAND_MS // 1000


class BoxResult(Struct, frozen=True):
    cards: tuple[str, ...]
    won: bool


class BoxGame(Struct, frozen=True):
    setup: BoxSetup
    rounds: Annotated[tuple[BoxResult, ...], Meta(max_length=MAX_ROUNDS)] = ()
    cards: tuple[str, ...] = ()
    """The cards of the round under way. If empty, new ones are dealt from `seed`."""
    seed: int = 0


class BoxCard(Struct, frozen=True):
    written: str
    colour: CardColour
    face: CardView


class BoxRound(Struct, frozen=True):
    setup: BoxSetup
    series: SeriesView | None
    level: Level
    cards: tuple[BoxCard, ...]
    """Empty once the series is over."""
    time_rings: int
    sand_ms: int
    settling_ms: int


def next_box_round(game: BoxGame) -> BoxRound:
    setup = game.setup
    try:
        series = _series_so_far(game, setup.series) if setup.series else None
        level = series.step[0] if series else setup.level
        cards = _cards_to_play(game, level, series)
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    return BoxRound(
        setup=setup,
        series=SeriesView.of(series) if series else None,
        level=level,
        cards=tuple(BoxCard(str(card), card.colour, CardView.of(card, level)) for card in cards),
        time_rings=setup.time_rings or default_time_rings(setup.players, bling=setup.bling),
        sand_ms=setup.sand_seconds * 1000,
        settling_ms=SETTLING_MS,
    )


def _series_so_far(game: BoxGame, kind: SeriesKind) -> Series:
    series = Series(kind, game.setup.level, game.setup.colour)
    for number, played in enumerate(game.rounds, 1):
        if series.is_over:
            raise MalformedError(f"round {number} comes after the end of the series")
        level = series.step[0]
        cards = _read(played.cards, level, game.setup.players)
        series = series.after(SeriesRound(level, cards, played.won))
    return series


def _cards_to_play(game: BoxGame, level: Level, series: Series | None) -> tuple[Card, ...]:
    players, rng = game.setup.players, Random(game.seed)
    if series and series.is_over:
        return ()
    if game.cards:
        return _read(game.cards, level, players)
    if series:
        return series.draw_cards(players, rng)
    earlier = [_read(played.cards, level, players) for played in game.rounds]
    return draw_cards(cards_of(game.setup.colour), level, players, rng, earlier)


def _read(written: tuple[str, ...], level: Level, players: int) -> tuple[Card, ...]:
    if len(written) != cards_needed(level, players):
        raise MalformedError(f"{counted(len(written), 'card')} for {players} players at {level}")
    return read_cards(written)
