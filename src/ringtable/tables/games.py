"""The list of games. A new game is entered here, and nowhere else in the tables or the server."""

from typing import Any, Literal, TypeAlias

from ringtable import carousel, fringers
from ringtable.fringers.hourglass import TurnReason
from ringtable.tables.carousel.driver import CarouselDriver
from ringtable.tables.carousel.messages import (
    CarouselCommand,
    CarouselEvent,
    CarouselHint,
    CarouselOpening,
    CarouselOptions,
    CarouselRefusal,
    CarouselView,
)
from ringtable.tables.driver import Driver
from ringtable.tables.fringers.driver import FringersDriver
from ringtable.tables.fringers.messages import (
    FringersCommand,
    FringersEvent,
    FringersHint,
    FringersRefusal,
)
from ringtable.tables.fringers.options import FringersOpening, FringersOptions
from ringtable.tables.fringers.views import FringersView, SeriesView

GameName: TypeAlias = Literal["fringers", "carousel"]
GameOptions: TypeAlias = FringersOptions | CarouselOptions
GameOpening: TypeAlias = FringersOpening | CarouselOpening
GameCommand: TypeAlias = FringersCommand | CarouselCommand
GameEvent: TypeAlias = FringersEvent | CarouselEvent
GameHint: TypeAlias = FringersHint | CarouselHint
GameStanding: TypeAlias = SeriesView
GameView: TypeAlias = FringersView | CarouselView

GAME_REFUSALS = (fringers.Reason, TurnReason, FringersRefusal, carousel.Reason, CarouselRefusal)

DRIVERS: dict[GameName, Driver[Any, Any, Any]] = {
    "fringers": FringersDriver(),
    "carousel": CarouselDriver(),
}
