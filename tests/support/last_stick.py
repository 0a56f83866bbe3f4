"""A whole third game: two players take one or two sticks by turns, and the last stick wins."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from ringtable.core.refusals import RefusalError
from ringtable.plugins.plugin import Plugin
from ringtable.studies.study import Study
from ringtable.tables.advisor import Advice, Advisor
from ringtable.tables.driver import Driver, Play
from ringtable.tables.messages import (
    Command,
    GameHint,
    GameOpening,
    GameOptions,
    GameView,
    PublicEvent,
)


class SticksOptions(GameOptions, tag="sticks", frozen=True):
    sticks: int = 7


class SticksOpening(GameOpening, tag="sticks", frozen=True):
    sticks: int


class SticksView(GameView, tag="sticks", frozen=True):
    sticks: int
    seat: int
    """Who moves now, or has lost."""


class SticksHint(GameHint, tag="sticks", frozen=True):
    count: int


class TakeSticks(Command, tag="take-sticks", frozen=True):
    count: Literal[1, 2]


class SticksTaken(PublicEvent, tag="sticks-taken", frozen=True):
    count: int


class SticksRefusal(StrEnum):
    WAIT = "wait"


class SticksPlay(Struct, Play, frozen=True):
    sticks: int
    seat: int = 1

    @property
    def is_over(self):
        return self.sticks <= 0

    def judge(self, command, seats, now):
        if self.is_over or self.seat not in seats or not isinstance(command, TakeSticks):
            raise RefusalError(SticksRefusal.WAIT)
        return SticksTaken(command.count)

    def fold(self, event, now):
        return SticksPlay(self.sticks - event.count, 3 - self.seat)

    def next_due(self):
        return None

    def view(self, now, seats):
        return SticksView(self.sticks, self.seat)


def best_move(pile):
    return SticksHint(pile.sticks % 3 or 1)


class SticksAdvisor(Advisor):
    def step(self, play, bots, now):
        move = (play.seat, TakeSticks(best_move(play).count, id="bot"))
        return Advice((move,) if play.seat in bots else ())

    def learn(self, result):
        raise AssertionError("it never searches")

    def hint(self, play, seats):
        return best_move(play)


class SticksDriver(Driver):
    name = "sticks"
    min_seats = max_seats = 2

    def default_options(self):
        return SticksOptions()

    def solo_table(self, stage, rng):
        return SticksOptions(), ("expert",)

    def bot_names(self, skill):
        return ("Twig",)

    def advisor(self, options, rng):
        return SticksAdvisor()

    def draw_opening(self, options, players, previous, rng):
        return SticksOpening(options.sticks)

    def begin(self, options, opening, lineup, previous):
        return SticksPlay(opening.sticks)

    def replay_document(self, history):
        return {"names": history.names, "sticks": [play.sticks for _, play in history.moments]}


LAST_STICK = Plugin(
    driver=SticksDriver(),
    options=SticksOptions,
    opening=SticksOpening,
    view=SticksView,
    hint=SticksHint,
    commands=TakeSticks,
    events=SticksTaken,
    refusals=(SticksRefusal,),
    studies={"best": Study(SticksOpening, SticksHint, best_move, searches=True)},
)
