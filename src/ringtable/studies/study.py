"""A question that a page asks about a game without a table, such as a puzzle's hint."""

from collections.abc import Callable
from typing import Any, NamedTuple, get_type_hints

from msgspec import Struct


class Study(NamedTuple):
    """A pure function from a question to its answer. It may raise RefusalError."""

    question: type[Struct]
    answer: type[Struct]
    run: Callable[[Any], Struct]
    searches: bool = False
    """Whether it is slow, and so runs in another process."""
    max_bytes: int = 262_144
    """Of the question, as JSON."""

    @classmethod
    def of(cls, run: Callable[[Any], Struct], **options: Any) -> "Study":
        """With the question and answer types that `run` is annotated with."""
        question, answer = get_type_hints(run).values()
        return cls(question, answer, run, **options)
