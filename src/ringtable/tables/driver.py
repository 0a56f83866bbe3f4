"""What a game must provide to be played at a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from msgspec import Struct

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.tables.advisor import Advisor, Skill
from ringtable.tables.messages import Command, Event, GameOpening, GameOptions, GameView


class Due(Struct, frozen=True):
    """An event that happens by itself, unless another comes first."""

    at: int
    event: Event
    is_deadline: bool = False
    """It loses the game, so it must not happen while a needed player is out of reach."""


class Summary(Struct, frozen=True):
    """All that a gathering hears of a game at one of its tables."""

    percent: int
    """How far it has come."""
    winners: tuple[int, ...] = ()
    """Their seats."""
    ms: int = 0
    """How long a finished race took, without pauses and faults."""
    stand_ins: tuple[int, ...] = ()
    """The seats in which a bot plays for somebody. The table knows them, not the game."""


class Play:
    """One round or ride, immutable. Its clock counts milliseconds from 0 and stops in a pause."""

    # No ABC, so that a game can be a Struct, which is much quicker to copy than a dataclass.
    __slots__ = ()

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    def needed_seats(self) -> tuple[int, ...]:
        """The seats whose absence pauses the game."""
        return ()

    @property
    def needs_a_person(self) -> bool:
        """Whether the game also pauses when no person is here, in whichever seat."""
        return False

    def give_back(self, since: int, now: int) -> Event | None:
        """The event that makes up for the time since a fault began, if that has cost anything."""
        return None

    @property
    def has_secrets(self) -> bool:
        """Whether the view depends on who looks."""
        return False

    @property
    def awaits_analysis(self) -> bool:
        """Whether the players are waiting for `analysis` now."""
        return False

    def analysis(self, *, hurried: bool) -> Callable[[], Event] | None:
        """A search, to be run in another process, whose result belongs in the log.

        It is asked for again after each result, until there is none.
        """
        return None

    def summary(self) -> Summary:
        return Summary(100 if self.is_over else 0)

    def judge_watcher(self, command: Command, member: int, now: int) -> Event:
        """The event for a command from a member who has no seat. Raises RefusalError."""
        raise RefusalError(Refusal.NOT_SEATED)

    @abstractmethod
    def judge(self, command: Command, seats: tuple[int, ...], now: int) -> Event:
        """The event for a command from someone who plays `seats`. Raises RefusalError."""

    @abstractmethod
    def fold(self, event: Event, now: int) -> Self: ...

    @abstractmethod
    def next_due(self) -> Due | None: ...

    @abstractmethod
    def view(self, now: int, seats: tuple[int, ...]) -> GameView:
        """What somebody who plays `seats` may see."""


class Moment(NamedTuple):
    at: int
    """On the game's clock, which stops in a pause."""
    play: Play


class History(NamedTuple):
    """The game after each entry, from its start until it was over or was stopped."""

    names: tuple[str, ...]
    moments: tuple[Moment, ...]


OptionsT = TypeVar("OptionsT", bound=GameOptions)
OpeningT = TypeVar("OpeningT", bound=GameOpening)
PlayT = TypeVar("PlayT", bound=Play)


class Driver(ABC, Generic[OptionsT, OpeningT, PlayT]):
    """How a table sets one game up. It has no state."""

    name: str
    """In addresses, messages and logs."""
    min_seats: int
    max_seats: int
    seats_on_one_device: int = 1
    solo_stages: int = 1
    looks: int = 0
    """How many pictures a person can choose from."""

    @abstractmethod
    def default_options(self) -> OptionsT: ...

    @abstractmethod
    def solo_table(self, stage: int, rng: Random) -> tuple[OptionsT, tuple[Skill, ...]]:
        """The options and the bots for somebody who wants to play at once. Stages count from 1."""

    @abstractmethod
    def bot_names(self, skill: Skill) -> Iterable[str]: ...

    @abstractmethod
    def advisor(self, options: OptionsT, rng: Random) -> Advisor[PlayT]: ...

    def gives_hints(self, options: OptionsT) -> bool:
        return True

    def shown_options(self, options: OptionsT) -> OptionsT:
        """Without anything that players must not know yet."""
        return options

    def changed_options(self, wanted: OptionsT, current: OptionsT) -> OptionsT:
        """What a host asks for, with whatever `shown_options` has kept from them."""
        return wanted

    def why_unplayable(self, options: OptionsT, players: int) -> StrEnum | None:
        """Why that many players cannot start with these options."""
        return None

    def seat_looks(self, options: OptionsT) -> tuple[int, ...]:
        """The look that whoever takes each seat starts with."""
        return ()

    def offered_game(
        self, options: OptionsT, play: PlayT, seats: tuple[int, ...], rng: Random
    ) -> tuple[OptionsT, OpeningT] | None:
        """A game that whoever played `seats` in a finished one may start, host or not."""
        return None

    def standing(self, options: OptionsT, previous: PlayT | None) -> Struct | None:
        """The score that the next game would carry on from."""
        return None

    @abstractmethod
    def draw_opening(
        self, options: OptionsT, players: int, previous: PlayT | None, rng: Random
    ) -> OpeningT:
        """Do all that is random, and return the outcome as facts."""

    @abstractmethod
    def begin(
        self, options: OptionsT, opening: OpeningT, lineup: tuple[int, ...], previous: PlayT | None
    ) -> PlayT:
        """`lineup` holds a member's id per seat; `previous` carries scores over."""

    def replay_document(self, history: History) -> dict[str, object] | None:
        """The content of a finished game's replay file, if the game has such files."""
        return None


AnyDriver: TypeAlias = Driver[Any, Any, Any]
