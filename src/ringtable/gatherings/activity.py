"""One thing that a gathering has done, or is doing, with all its results."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ringtable.gatherings.classwork import ActivityKind, GameTask
from ringtable.gatherings.events import Stage, TablePlanned, Try
from ringtable.tables.driver import Summary


class Score(NamedTuple):
    """Of tasks."""

    answered: int = 0
    right_at_once: int = 0
    right: int = 0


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
    tables: tuple[TablePlanned, ...] = ()
    results: Mapping[int, Summary] = field(default_factory=dict)
    """By the table's number."""

    def counted_tries(self, member: int) -> tuple[Try, ...]:
        """A child may think again about a question, since it gives no mark until it is closed."""
        tries = self.tries.get(member, ())
        return tries[-1:] if self.kind == "question" else tries

    def tries_at(self, member: int, task: int) -> list[Try]:
        return [each for each in self.counted_tries(member) if each.task == task]

    def score(self, member: int) -> Score:
        if member not in self._scores:
            tries = self.counted_tries(member)
            right = {each.task for each in tries if each.grade == "right"}
            wrong = {each.task for each in tries if each.grade == "wrong"}
            self._scores[member] = Score(len(right | wrong), len(right - wrong), len(right))
        return self._scores[member]

    @cached_property
    def _scores(self) -> dict[int, Score]:
        return {}

    @cached_property
    def latest_tables(self) -> dict[int, TablePlanned]:
        """By member."""
        return {member: table for table in self.tables for member in table.members}

    @cached_property
    def games(self) -> Counter[int]:
        """How many each member has finished."""
        finished = (table for table in self.tables if table.number in self.results)
        return Counter(member for table in finished for member in table.members)

    @cached_property
    def wins(self) -> Counter[int | None]:
        finished = ((table, self.results.get(table.number)) for table in self.tables)
        return Counter(
            table.seats[seat - 1].member
            for table, result in finished
            if result
            for seat in result.winners
        )

    @property
    def has_unfinished_tables(self) -> bool:
        return self.stage != "ended" and len(self.results) < len(self.tables)

    @cached_property
    def points(self) -> dict[int, int]:
        """By table, once a race is over: 1 for finishing, and 1 for each team that was beaten."""
        if self.kind != "race" or self.has_unfinished_tables:
            return {}
        times = {number: result.ms for number, result in self.results.items() if result.winners}
        return {
            number: 1 + len(self.tables) - sum(other <= ms for other in times.values())
            for number, ms in times.items()
        }
