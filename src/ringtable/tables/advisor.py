"""What a game must provide for bots and hints."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from ringtable.tables.messages import Command, GameHint

Skill: TypeAlias = Literal["novice", "steady", "expert"]
Search: TypeAlias = Callable[[], Any]
"""Slow work, which can be pickled and is run in another process."""

BOT_COMMAND_ID = "bot"

PlayT = TypeVar("PlayT")


class Advice(NamedTuple):
    commands: tuple[tuple[int, Command], ...] = ()
    """Each with the seat that sends it."""
    search: Search | None = None
    wake_at: int | None = None


class Advisor(ABC, Generic[PlayT]):
    """Lasts for one game, and is never stored: a new one can take over at any point."""

    @abstractmethod
    def step(self, play: PlayT, bots: Mapping[int, Skill], now: int, /) -> Advice:
        """What the bots do now. Called after every change and at `wake_at`, so it is quick."""

    @abstractmethod
    def learn(self, result: Any) -> None:
        """Take the result of the last search, though the game may have moved on."""

    @abstractmethod
    def hint(self, play: PlayT, seats: tuple[int, ...]) -> GameHint | None:
        """None if the next step must search first. Raises RefusalError."""
