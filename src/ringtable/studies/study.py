"""A question that a page asks about a game without a table, such as a puzzle's hint."""

from collections.abc import Callable
from typing import Any, NamedTuple, get_type_hints

from msgspec import Struct

_USUAL_MAX_BYTES = 262_144


class Study(NamedTuple):
    """A pure function from a question to its answer. It may raise RefusalError.

    The server caches answers, so anything random needs a seed in the question.
    """

    question: type[Struct]
    answer: type[Struct]
    run: Callable[[Any], Struct]
    searches: bool = False
    """Whether it is slow, and so must be kept out of the way of quick studies."""
    max_bytes: int = _USUAL_MAX_BYTES
    """Of the question, as JSON. Only a file needs more."""
    is_long: bool = False
    """Whether its dearest question takes many seconds, which no other search should wait for."""

    @property
    def takes_file(self) -> bool:
        return self.max_bytes > _USUAL_MAX_BYTES

    @classmethod
    def of(cls, run: Callable[[Any], Struct], **options: Any) -> "Study":
        """With the question and answer types that `run` is annotated with."""
        question, answer = get_type_hints(run).values()
        return cls(question, answer, run, **options)
