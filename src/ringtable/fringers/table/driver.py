"""The Fringers `Driver`: dealing and beginning a round, and exporting its replay file."""

from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import cast

from msgspec import structs

from ringtable.fringers import Deal, Game, Round, deal
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS, draw_cards, draw_hands
from ringtable.fringers.hourglass import default_time_rings
from ringtable.fringers.replay_file import Outcome, Replay, to_replay_document
from ringtable.fringers.series import Series, SeriesKind
from ringtable.fringers.table.advisor import FringersAdvisor
from ringtable.fringers.table.evening import Evening
from ringtable.fringers.table.messages import FringersRefusal
from ringtable.fringers.table.options import (
    FringersOpening,
    FringersOptions,
    WrittenDeal,
    read_cards,
)
from ringtable.fringers.table.play import FringersPlay
from ringtable.fringers.table.solo_stages import STAGES
from ringtable.fringers.table.views import SeriesView
from ringtable.tables.advisor import Skill
from ringtable.tables.driver import Driver, History

_BOT_NAMES = ("Bolt", "Cog", "Dot", "Fizz", "Gizmo", "Nut", "Pixel", "Rivet", "Tick", "Widget")
_OUTCOMES = {"won": Outcome.WON, "lost": Outcome.LOST}


class FringersDriver(Driver[FringersOptions, FringersOpening, FringersPlay]):
    name = "fringers"
    min_seats = MIN_PLAYERS
    max_seats = MAX_PLAYERS
    seats_on_one_device = 3
    solo_stages = len(STAGES)

    def default_options(self) -> FringersOptions:
        return FringersOptions()

    def solo_table(self, stage: int, rng: Random) -> tuple[FringersOptions, tuple[Skill, ...]]:
        return STAGES[stage - 1], ("steady", "steady")

    def bot_names(self, skill: Skill) -> tuple[str, ...]:
        return _BOT_NAMES

    def advisor(self, options: FringersOptions, rng: Random) -> FringersAdvisor:
        return FringersAdvisor(bot_minds_hourglass=options.hourglass_minder == "bot", rng=rng)

    def gives_hints(self, options: FringersOptions) -> bool:
        return options.hints

    def shown_options(self, options: FringersOptions) -> FringersOptions:
        return options.sealed()

    def changed_options(self, wanted: FringersOptions, current: FringersOptions) -> FringersOptions:
        kept = current.deal if wanted.sealed_hands else None
        return structs.replace(wanted, deal=wanted.deal or kept, sealed_hands=None)

    def why_unplayable(self, options: FringersOptions, players: int) -> StrEnum | None:
        if options.deal and len(options.deal.hands) != players:
            return FringersRefusal.OTHER_TABLE_SIZE
        return None

    def standing(
        self, options: FringersOptions, previous: FringersPlay | None
    ) -> SeriesView | None:
        series = _series(options, previous)
        return SeriesView.of(series) if series and series.rounds else None

    def draw_opening(
        self, options: FringersOptions, players: int, previous: FringersPlay | None, rng: Random
    ) -> FringersOpening:
        dealt = _deal(options, players, _series(options, previous), rng)
        time_rings = options.time_rings or default_time_rings(players, bling=dealt.bling)
        written = WrittenDeal.of(dealt)
        return FringersOpening(
            level=written.level,
            hands=written.hands,
            cards=written.cards,
            time_rings=time_rings if options.timer_in_force == "sand" else 0,
            sand_ms=options.sand_seconds * 1000,
        )

    def begin(
        self,
        options: FringersOptions,
        opening: FringersOpening,
        lineup: tuple[int, ...],
        previous: FringersPlay | None,
    ) -> FringersPlay:
        dealt, evening = opening.read(), Evening()
        if previous:
            evening = previous.evening.after(previous).between(previous.position.deal, dealt)
        return FringersPlay(
            options,
            Round.start(dealt),
            opening.time_rings,
            opening.sand_ms,
            series=_series(options, previous),
            evening=evening,
        )

    def replay_document(self, history: History) -> dict[str, object]:
        moments = [(at, cast(FringersPlay, play)) for at, play in history.moments]
        ended_at, last = moments[-1]
        times: list[int] = []
        for at, play in moments:
            times += [last.elapsed(at)] * (len(play.moves) - len(times))
        game = Game(last.position.deal, last.moves)
        outcome = _OUTCOMES.get(last.phase, Outcome.STOPPED)
        replay = Replay(game, history.names, tuple(times), last.elapsed(ended_at), outcome)
        return to_replay_document(replay)


def _series(options: FringersOptions, previous: FringersPlay | None) -> Series | None:
    """The previous round's series if it is unfinished and the options match, else a new one."""
    if options.series is None:
        return None
    new = Series(options.series)
    if options.series == SeriesKind.THREE_IN_A_ROW:
        new = Series(options.series, options.level, options.colour)
    old = previous.standing if previous else None
    return old if old and not old.is_over and replace(old, rounds=()) == new else new


def _deal(options: FringersOptions, players: int, series: Series | None, rng: Random) -> Deal:
    if options.deal:
        return options.deal.read()
    custom = read_cards(options.custom_cards)
    if series:
        level, cards = series.step[0], series.draw_cards(players, rng, custom)
    elif custom:
        level, cards = options.level, draw_cards(custom, options.level, players, rng)
    else:
        return deal(players, options.level, options.colour, bling=options.bling, rng=rng)
    return Deal(level, draw_hands(players, bling=options.bling, rng=rng), cards)
