"""A winning list of moves, read as a partial order so that several seats can play at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self, TypeAlias

from ringtable.fringers.bots.plan_repair import repair
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.rings import GLITTER
from ringtable.fringers.round import Round

Place: TypeAlias = tuple[int, int]
"""A seat and one of its fingers."""


def places(move: Move) -> tuple[Place, ...]:
    """Where the ring comes from and, for a pass, where it lands."""
    source = move.giver, move.finger
    return (source, (move.receiver, move.target)) if isinstance(move, Pass) else (source,)


class Task(NamedTuple):
    """A planned move, with what decides its place in the order."""

    move: Move
    places: tuple[Place, ...]
    moves_glitter: bool
    needs_glitter: bool

    @classmethod
    def of(cls, position: Round, move: Move) -> Self:
        glitter = position.top_ring(move.giver, move.finger) == GLITTER
        backwards = isinstance(move, Pass) and move.receiver != position.left_of(move.giver)
        return cls(move, places(move), glitter, backwards or glitter)

    def clashes_with(self, other: "Task") -> bool:
        return (
            any(place in other.places for place in self.places)
            or (self.moves_glitter and other.needs_glitter)
            or (self.needs_glitter and other.moves_glitter)
        )


@dataclass(frozen=True)
class Plan:
    """`tasks` win from `position`, unless moves outside the plan have `spoiled` some fingers.

    A spoiled plan is still good for the moves that do not depend on those fingers.
    """

    position: Round
    tasks: tuple[Task, ...]
    spoiled: frozenset[Place] = frozenset()

    @classmethod
    def of(cls, start: Round, moves: Iterable[Move]) -> "Plan | None":
        """The plan, if the moves win."""
        position, tasks = start, []
        for move in moves:
            if position.why_illegal(move):
                return None
            tasks.append(Task.of(position, move))
            position = position.apply(move)
        return cls(start, tuple(tasks)) if position.won else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(task.move for task in self.tasks)

    @cached_property
    def ready(self) -> dict[Move, int]:
        """The moves that wait for no other, in the plan's order, each with its index."""
        ready: dict[Move, int] = {}
        busy = set(self.spoiled)
        glitter_moves = glitter_needed = False
        for index, (move, touched, moves_glitter, needs_glitter) in enumerate(self.tasks):
            if (
                busy.isdisjoint(touched)
                and not (moves_glitter and glitter_needed)
                and not (needs_glitter and glitter_moves)
                # A pass that skips a seat has to wait until that seat has left.
                and not self.position.why_illegal(move)
            ):
                ready[move] = index
            busy.update(touched)
            glitter_moves |= moves_glitter
            glitter_needed |= needs_glitter
        return ready

    def ready_for(self, seat: int) -> list[Move]:
        return [move for move in self.ready if move.giver == seat]

    def after(self, move: Move) -> "Plan":
        """What is left of the plan after any legal move."""
        position = self.position.apply(move)
        index = self.ready.get(move)
        if index is None:
            rest = self.tasks
        else:
            rest = self.tasks[:index] + self.tasks[index + 1 :]
            # Out of order, a hand may finish sooner than planned, which changes the neighbours.
            if position.circle == self.position.circle and not position.won:
                return Plan(position, rest, self.spoiled)
        if not self.spoiled and (
            repaired := Plan.of(position, repair(self.position, self.moves, move))
        ):
            return repaired
        return Plan(position, rest, self.spoiled.union(places(move)))


def remaining_win(
    start: Round, win: Iterable[Move], made: Iterable[Move]
) -> tuple[Move, ...] | None:
    """What is left of a win from `start` after the legal moves `made`, if it still wins."""
    plan = Plan.of(start, win)
    if plan is None:
        return None
    for move in made:
        plan = plan.after(move)
        if plan.spoiled:
            return None
    return plan.moves if Plan.of(plan.position, plan.moves) else None
