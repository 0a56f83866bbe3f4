"""What every live table works with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Protocol, TypeVar

from ringtable.core.clock import Clock, SystemClock
from ringtable.plugins.game_set import GameSet
from ringtable.store.interface import LogStore
from ringtable.tables.codes import ALPHABET

T = TypeVar("T")


class SearchRunner(Protocol):
    """Runs slow, pure jobs without holding up the event loop."""

    @property
    def is_busy(self) -> bool:
        """Whether a new search would have to wait."""

    async def run(self, search: Callable[[], T], *, for_people: bool) -> T:
        """Raises RefusalError if too many wait, or the search takes too long."""


@dataclass(frozen=True, slots=True)
class Services:
    games: GameSet
    store: LogStore
    clock: Clock
    """The games' time."""
    rng: Random
    bot_searches: SearchRunner
    """For bots and hints, which somebody is waiting for."""
    analysis_searches: SearchRunner
    """For `Play.analysis`, which would otherwise hold those up."""
    network_clock: Clock = field(default_factory=SystemClock)
    """Times the answers to pings, which take real time even where a test moves `clock`."""
    alphabet: str = ALPHABET
    """Of the codes of new tables."""
