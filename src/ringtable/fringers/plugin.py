"""The `Plugin` through which the platform uses Fringers."""

from typing import TYPE_CHECKING

from ringtable.fringers import Reason, deals, hourglass
from ringtable.fringers.deck import DECK
from ringtable.fringers.documents import REPLAY_FORMAT, REPLAY_VERSION
from ringtable.fringers.rings import COLOURS
from ringtable.fringers.studies.catalogue import STUDIES
from ringtable.fringers.studies.schema_names import SCHEMA_NAMES
from ringtable.fringers.table import messages, options, views
from ringtable.fringers.table.driver import FringersDriver
from ringtable.fringers.table.play import COUNTDOWN_MS
from ringtable.plugins.plugin import Plugin

if TYPE_CHECKING:
    from typer import Typer


def _load_cli() -> "Typer":
    from ringtable.fringers.cli.app import app

    return app


FRINGERS = Plugin(
    driver=FringersDriver(),
    options=options.FringersOptions,
    opening=options.FringersOpening,
    view=views.FringersView,
    hint=messages.FringersHint,
    commands=messages.FringersCommand,
    events=messages.FringersEvent,
    refusals=(Reason, hourglass.TurnReason, messages.FringersRefusal),
    standing=views.SeriesView,
    races=True,
    schema_names=SCHEMA_NAMES,
    studies=STUDIES,
    page_constants={
        "MIN_PLAYERS": deals.MIN_PLAYERS,
        "MAX_PLAYERS": deals.MAX_PLAYERS,
        "MAX_TIME_RINGS": hourglass.MAX_TIME_RINGS,
        "MIN_SAND_SECONDS": options.MIN_SAND_SECONDS,
        "USUAL_SAND_SECONDS": hourglass.SAND_MS // 1000,
        "MAX_SAND_SECONDS": hourglass.MAX_SAND_SECONDS,
        "MAX_CARDS": len(DECK),
        "RINGS_ON_A_CARD": len(COLOURS),
        "COUNTDOWN_MS": COUNTDOWN_MS,
        "REPLAY_FORMAT": REPLAY_FORMAT,
        "REPLAY_VERSION": REPLAY_VERSION,
    },
    load_cli=_load_cli,
)
