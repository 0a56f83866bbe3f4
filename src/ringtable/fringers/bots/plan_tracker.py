"""Keeping a table's plan up to date with the moves made and with search results."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.bots.searches import QUICK_NODES, THOROUGH_NODES, find_plan
from ringtable.fringers.moves import Move
from ringtable.fringers.round import Round
from ringtable.fringers.solver import Solution

Search: TypeAlias = Callable[[], Solution]

SEARCH_LOST_MS = 5_000
"""A search that has not answered by now is asked for again."""


class _Request(NamedTuple):
    position: Round
    played: int
    thorough: bool
    lost_at: int


class PlanTracker:
    def __init__(self) -> None:
        self.plan: Plan | None = None
        self.thorough = False
        """Whether the plan is good enough for hints."""
        self._played = 0
        self._request: _Request | None = None
        self._answer: tuple[_Request, Plan, bool] | None = None

    @property
    def intact(self) -> Plan | None:
        return self.plan if self.plan and not self.plan.spoiled else None

    def busy_until(self, now: int) -> int | None:
        """While a search is pending, when to give up on it."""
        return self._request.lost_at if self._request and now < self._request.lost_at else None

    def follow(self, moves: Sequence[Move]) -> None:
        if self.plan:
            self.plan = _advanced(self.plan, moves[self._played :])
        self._played = len(moves)
        if self._answer:
            request, found, optimal = self._answer
            self._answer = None
            found = _advanced(found, moves[request.played :])
            if not (found.spoiled and self.intact):
                self.plan = found
            self.thorough = request.thorough or optimal

    def learn(self, solution: Solution) -> bool:
        """Take a search result. False if it does not fit the latest request.

        Then it is the late answer to an earlier one, beside which no other search has begun.
        """
        request, self._request = self._request, None
        if not request or not (found := Plan.of(request.position, solution.moves)):
            return False
        self._answer = request, found, solution.optimal
        return True

    def ask(self, position: Round, bots: Collection[int], now: int, *, thorough: bool) -> Search:
        self._request = _Request(position, self._played, thorough, now + SEARCH_LOST_MS)
        known = plan.moves if (plan := self.intact) else None
        nodes = THOROUGH_NODES if thorough else QUICK_NODES
        return partial(find_plan, position, tuple(bots), nodes, known)

    def await_variation(self, plan: Plan, now: int) -> None:
        """Note that a search for another way to begin the plan is pending."""
        self._request = _Request(plan.position, self._played, self.thorough, now + SEARCH_LOST_MS)


def _advanced(plan: Plan, moves: Sequence[Move]) -> Plan:
    for move in moves:
        plan = plan.after(move)
    return plan
