"""All that one game hands to the platform."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ringtable.gatherings.classwork import AnyClasswork
from ringtable.studies.printable import Printable
from ringtable.studies.progress_file import ProgressItem
from ringtable.studies.study import Study
from ringtable.tables.driver import AnyDriver
from ringtable.tables.messages import GameOpening, GameOptions, GameView

if TYPE_CHECKING:
    from typer import Typer


@dataclass(frozen=True, kw_only=True)
class Plugin:
    """It is pickled for worker processes, so it holds no lambdas."""

    driver: AnyDriver

    # The types that its tables send and store.
    options: type[GameOptions]
    opening: type[GameOpening]
    view: type[GameView]
    hint: Any
    """A GameHint class, or a union of them."""
    commands: Any
    """A union of Command classes. No two games may use the same tag."""
    events: Any
    """A union of Event classes, likewise."""
    refusals: tuple[type[StrEnum], ...] = ()
    standing: type[Struct] | None = None
    """What `Driver.standing` returns."""
    schema_names: Mapping[type, str] = field(default_factory=dict)
    """The released name in `api/schema` of each class that has another name in the code."""

    # What it offers besides its tables.
    classwork: AnyClasswork | None = None
    """A class plays the first game that has this."""
    races: bool = False
    """Whether teams can race on one opening. A party plays the first game where they can."""
    studies: Mapping[str, Study] = field(default_factory=dict)
    """Each is served at `api/studies/<game>/<name>`."""
    printables: Mapping[str, Printable] = field(default_factory=dict)
    """Each is served at `paper/<game>/<name>.html`."""
    progress_items: tuple[ProgressItem, ...] = ()
    table_pages: tuple[str, ...] = ()
    """The addresses under `t/CODE/` at which the page has screens of this game's own."""
    page_constants: Mapping[str, object] = field(default_factory=dict)
    """Written into the page's `games/<game>/constants.gen.ts`."""
    load_cli: "Callable[[], Typer] | None" = None
    """Imports `ringtable <game> ...`, so that a plug-in loads without Typer."""

    @property
    def name(self) -> str:
        return self.driver.name
