"""One thing that a gathering has done, or is doing, with all its results."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

from ringtable.gatherings.classwork import ActivityKind, GameTask
from ringtable.gatherings.events import Stage, TablePlanned, Try
from ringtable.tables.driver import Summary

T = TypeVar("T")


class Score(NamedTuple):
    """Of tasks."""

    answered: int = 0
    right_at_once: int = 0
    right: int = 0

    @classmethod
    def of(cls, tries: tuple[Try, ...]) -> Self:
        right = {each.task for each in tries if each.grade == "right"}
        wrong = {each.task for each in tries if each.grade == "wrong"}
        return cls(len(right | wrong), len(right - wrong), len(right))


NO_SCORE = Score()


def without(by_member: Mapping[int, T], member: int) -> dict[int, T]:
    return {other: value for other, value in by_member.items() if other != member}


@dataclass(frozen=True)
class Activity:
    number: int
    kind: ActivityKind
    topic: str
    tasks: tuple[GameTask, ...]
    step: int | None
    stage: Stage = "open"
    tries: Mapping[int, tuple[Try, ...]] = field(default_factory=dict)
    """By member, the latest last."""
    scores: Mapping[int, Score] = field(default_factory=dict)
    tables: tuple[TablePlanned, ...] = ()
    results: Mapping[int, Summary] = field(default_factory=dict)
    """By the table's number."""

    def counted_tries(self, member: int) -> tuple[Try, ...]:
        return self._counted(self.tries.get(member, ()))

    def tries_at(self, member: int, task: int) -> list[Try]:
        return [each for each in self.counted_tries(member) if each.task == task]

    def score(self, member: int) -> Score:
        return self.scores.get(member, NO_SCORE)

    def with_try(self, member: int, answer: Try) -> Self:
        tries = (*self.tries.get(member, ()), answer)
        score = Score.of(self._counted(tries))
        return replace(
            self, tries={**self.tries, member: tries}, scores={**self.scores, member: score}
        )

    def without(self, member: int) -> Self:
        return replace(self, tries=without(self.tries, member), scores=without(self.scores, member))

    def _counted(self, tries: tuple[Try, ...]) -> tuple[Try, ...]:
        """A child may think again about a question, since it gives no mark until it is closed."""
        return tries[-1:] if self.kind == "question" else tries

    @cached_property
    def latest_tables(self) -> dict[int, TablePlanned]:
        """By member."""
        return {member: table for table in self.tables for member in table.members}

    @cached_property
    def games(self) -> Counter[int]:
        """How many each member has finished."""
        return Counter(member for member, _ in self._outcomes())

    @cached_property
    def wins(self) -> Counter[int]:
        return Counter(member for member, has_won in self._outcomes() if has_won)

    def _outcomes(self) -> Iterator[tuple[int, bool]]:
        """A game that a bot has finished for a child says nothing about the child."""
        for table in self.tables:
            if result := self.results.get(table.number):
                for number, seat in enumerate(table.seats, 1):
                    if seat.member is not None and number not in result.stand_ins:
                        yield seat.member, number in result.winners

    @property
    def has_unfinished_tables(self) -> bool:
        return self.stage != "ended" and len(self.results) < len(self.tables)

    @cached_property
    def points(self) -> dict[int, int]:
        """By table, once a race is over: 1 for finishing, and 1 for each team that was beaten."""
        if self.kind != "race" or self.has_unfinished_tables:
            return {}
        # In tenths of a second, as they are shown: teams with the same time get the same points.
        times = {n: (result.ms + 50) // 100 for n, result in self.results.items() if result.winners}
        return {
            number: 1 + len(self.tables) - sum(other <= time for other in times.values())
            for number, time in times.items()
        }
