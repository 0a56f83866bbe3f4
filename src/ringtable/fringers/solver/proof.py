"""Iterative deepening with a transposition table: raises the lower bound until a win meets it."""

from contextlib import suppress

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.hands import Landing
from ringtable.fringers.solver.heuristics import Memo
from ringtable.fringers.solver.nodes import Node, PartialPass, SearchCache, as_pass

_INFINITY = 10_000
_POSITION_BYTES = 110
_MOST_BYTES = 150_000_000


class _InterruptedError(Exception):
    pass


class ProofSearch:
    """No win takes fewer than `bound` passes. Each `advance` resumes where the last one stopped."""

    def __init__(self, position: Round, budget: Budget) -> None:
        self._position = position
        self._budget = budget
        self._pause_at = 0
        self._backwards: list[Pass] = []
        self._reset_tables()
        self.estimate = self._heuristics[self._start.circle].estimate(self._start.histograms())
        self.bound = self.estimate

    def advance(self, nodes: int, to_beat: int) -> list[Pass] | None:
        """Work for some nodes. Returns a shortest win, if it finds one shorter than `to_beat`."""
        if self._cache.rough_bytes() + len(self._needs) * _POSITION_BYTES > _MOST_BYTES:
            self._reset_tables()
        self._pause_at = self._budget.spent + nodes
        with suppress(_InterruptedError):
            while self.bound < to_beat:
                needs = self._search(self._start, self.bound)
                if needs <= self.bound:
                    return self._backwards[::-1]
                self.bound = needs
        return None

    def _reset_tables(self) -> None:
        self._cache = SearchCache(self._position.deal)
        self._start = self._cache.node(self._position)
        self._heuristics = Memo(self._cache.heuristics.admissible)
        self._needs: dict[int, int] = {}

    def _search(self, node: Node, allowed: int) -> int:
        """The length of a win within `allowed`, or else a larger number that no win is below."""
        if (known := self._needs.get(node.identity, 0)) > allowed:
            return known
        heuristic = self._heuristics[node.circle]
        if node.is_goal(heuristic):
            return 0
        if not self._budget.spend(1) or self._budget.spent > self._pause_at:
            raise _InterruptedError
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
            later = self._needs.get(identity, 0)
            if later < allowed:
                child = node.after(giver, removal.after, receiver, landing.after)
                later = self._search(child, allowed - 1)
                if later < allowed:
                    self._backwards.append(as_pass(removal, landing))
                    return later + 1
            needs = min(needs, later)
        self._needs[node.identity] = needs + 1
        return needs + 1


def shortest_win(position: Round, lengths: range, nodes: int) -> tuple[Pass, ...] | None:
    """A shortest win, if `nodes` prove one of these lengths. Not random; not for Bling-Bling."""
    proof = ProofSearch(position, Budget(None))
    passes = proof.advance(nodes, to_beat=lengths.stop) if proof.bound in lengths else None
    return None if passes is None else tuple(passes)
