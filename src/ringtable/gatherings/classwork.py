"""What a game must provide for a class."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from ringtable.tables.messages import GameOptions, Tagged

ActivityKind: TypeAlias = Literal["pairs", "set", "question", "homework", "race"]
Grade: TypeAlias = Literal["right", "wrong", "partly"]
""""partly" is a step towards the answer, and no mistake."""


class GameTask(Tagged, frozen=True):
    """A question or a puzzle. It is stored and sent to children, so it holds no answer."""


class GameAnswer(Struct, frozen=True):
    """What a child sends."""


class GameFeedback(Struct, frozen=True):
    """What a child's page needs to explain a mark."""


class Marking(NamedTuple):
    said: str
    """The answer in short, for the log, the board and the spreadsheet."""
    grade: Grade
    misconception: str | None = None
    feedback: GameFeedback | None = None


class PlanStep(NamedTuple):
    """One activity of a ready lesson."""

    kind: ActivityKind
    topic: str
    tasks: tuple[GameTask, ...] = ()


TaskT = TypeVar("TaskT", bound=GameTask)
AnswerT = TypeVar("AnswerT", bound=GameAnswer)
OptionsT = TypeVar("OptionsT", bound=GameOptions)


class Classwork(ABC, Generic[TaskT, AnswerT, OptionsT]):
    """It has no state. All of it runs between two commands, so it must be quick."""

    task_types: ClassVar[Any]
    """A union of GameTask classes."""
    answer_type: ClassVar[type[GameAnswer]]
    feedback_type: ClassVar[type[GameFeedback]]
    set_topics: ClassVar[Sequence[str]]
    question_topics: ClassVar[Sequence[str]]
    lesson: ClassVar[Sequence[PlanStep]]

    @abstractmethod
    def draw_set(self, topic: str, rng: Random) -> tuple[TaskT, ...]: ...

    @abstractmethod
    def draw_question(self, topic: str, rng: Random) -> TaskT: ...

    @abstractmethod
    def mark(self, task: TaskT, answer: AnswerT) -> Marking:
        """Raises RefusalError if it is no answer to that task."""

    @abstractmethod
    def right_answer(self, question: TaskT) -> str:
        """As `Marking.said` would have it."""

    @abstractmethod
    def follow_up(self, task: TaskT, misconception: str | None) -> str:
        """The topic of a question that goes over what went wrong."""

    @abstractmethod
    def describe(self, task: TaskT) -> str:
        """For the head of a spreadsheet's column."""

    @abstractmethod
    def draw_duel(self, rng: Random) -> OptionsT:
        """A game for two that the first seat can win, as either can against a novice bot."""

    @abstractmethod
    def class_options(self) -> OptionsT:
        """What a new class starts with. The teacher can change them."""

    @abstractmethod
    def apply_class_options(self, duel: OptionsT, of_class: OptionsT) -> OptionsT:
        """The duel as a class with these options plays it, whatever it was played with before."""

    @abstractmethod
    def swap_places(self, options: OptionsT, rng: Random) -> OptionsT: ...


AnyClasswork: TypeAlias = Classwork[Any, Any, Any]
