"""Iterative deepening with a transposition table: raises the lower bound until a win meets it."""

from collections.abc import Callable
from contextlib import suppress

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.floating import FloatingGame
from ringtable.fringers.solver.hands import Landing, Removal
from ringtable.fringers.solver.heuristics import Heuristic, Memo
from ringtable.fringers.solver.nodes import Node, PartialPass, SearchCache, as_pass
from ringtable.fringers.solver.relaxed import Circle

_INFINITY = 10_000
_POSITION_BYTES = 110
_MOST_BYTES = 150_000_000


class _InterruptedError(Exception):
    pass


class _DepthFirst:
    """A search of one game, with what it has learnt about each position."""

    def __init__(
        self,
        heuristics: Memo[Circle, Heuristic],
        spend: Callable[[], None],
        easier: Callable[[Node, int], int] | None = None,
    ) -> None:
        """`easier` searches a game whose wins are never longer."""
        self._heuristics = heuristics
        self._spend = spend
        self._easier = easier
        self.needs: dict[int, int] = {}
        self._wins: dict[int, tuple[tuple[Removal, Landing], ...]] = {}

    def win(self, start: Node) -> list[Pass]:
        """The win that `search` has found."""
        return [as_pass(*step) for step in self._wins[start.identity]]

    def search(self, node: Node, allowed: int) -> int:
        """The length of a win within `allowed`, or else a larger number that no win is below."""
        if (known := self.needs.get(node.identity, 0)) > allowed:
            return known
        heuristic = self._heuristics[node.circle]
        if node.is_goal(heuristic):
            self._wins[node.identity] = ()
        if (win := self._wins.get(node.identity)) is not None and len(win) <= allowed:
            return len(win)
        if self._easier and (needs := self._easier(node, allowed)) > allowed:
            self.needs[node.identity] = needs
            return needs
        self._spend()
        needs = _INFINITY
        tries: list[tuple[int, int, int, int, PartialPass, Landing]] = []
        for partial in node.partial_passes(heuristic):
            estimate, giver, removal, receiver, stays = partial
            if estimate >= allowed:
                needs = min(needs, estimate)
                continue
            rest = node.identity + removal.after.identity - giver.identity - receiver.identity
            tidied = giver.disorder + receiver.disorder - removal.after.disorder
            for landing in receiver.landings(removal.kind, stays):
                disorder, identity = landing.after.disorder - tidied, rest + landing.after.identity
                tries.append((estimate, disorder, len(tries), identity, partial, landing))
        for _, _, _, identity, (_, giver, removal, receiver, _), landing in sorted(tries):
            later = self.needs.get(identity, 0)
            if later < allowed:
                child = node.after(giver, removal.after, receiver, landing.after)
                later = self.search(child, allowed - 1)
                if later < allowed:
                    self._wins[node.identity] = (removal, landing), *self._wins[child.identity]
                    return later + 1
            needs = min(needs, later)
        self.needs[node.identity] = needs + 1
        return needs + 1


class ProofSearch:
    """No win takes fewer than `bound` passes. Each `advance` resumes where the last one stopped."""

    def __init__(self, position: Round, budget: Budget) -> None:
        self._position = position
        self._budget = budget
        self._pause_at = 0
        self._reset_tables()
        self.bound = self.estimate

    def advance(self, nodes: int, to_beat: int) -> list[Pass] | None:
        """Work for some nodes. Returns a shortest win, if it finds one shorter than `to_beat`."""
        positions = len(self._real.needs) + len(self._floating.needs)
        hands = self._cache.rough_bytes() + self._game.rough_bytes()
        if hands + positions * _POSITION_BYTES > _MOST_BYTES:
            self._reset_tables()
        self._pause_at = self._budget.spent + nodes
        with suppress(_InterruptedError):
            while self.bound < to_beat:
                needs = self._real.search(self._start, self.bound)
                if needs <= self.bound:
                    return self._real.win(self._start)
                self.bound = needs
        return None

    def _reset_tables(self) -> None:
        self._cache = SearchCache(self._position.deal)
        self._start = start = self._cache.node(self._position)
        heuristics = Memo(self._cache.heuristics.admissible)
        self.estimate = heuristics[start.circle].estimate(start.histograms())
        self._game = FloatingGame(start)
        self._floating = _DepthFirst(heuristics, self._spend)
        # Without the glitter ring outlines do that job, and the daily puzzles count these nodes.
        easier = self._search_floating if self._position.deal.bling else None
        self._real = _DepthFirst(heuristics, self._spend, easier)

    def _search_floating(self, node: Node, allowed: int) -> int:
        return self._floating.search(self._game.node(node), allowed)

    def _spend(self) -> None:
        if not self._budget.spend(1) or self._budget.spent > self._pause_at:
            raise _InterruptedError


def shortest_win(position: Round, lengths: range, nodes: int) -> tuple[Pass, ...] | None:
    """A shortest win, if `nodes` prove one of these lengths. Not random; not for Bling-Bling."""
    proof = ProofSearch(position, Budget(None))
    passes = proof.advance(nodes, to_beat=lengths.stop) if proof.bound in lengths else None
    return None if passes is None else tuple(passes)
