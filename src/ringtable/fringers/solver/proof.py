"""Iterative deepening with a memory: it raises the lower bound until it meets a win."""

from contextlib import suppress

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.guides import Memo
from ringtable.fringers.solver.hands import Landing, Seat
from ringtable.fringers.solver.nodes import Node, Offer, Workspace, as_pass

_FAR = 10_000
_POSITION_BYTES = 110
_MOST_BYTES = 150_000_000


class _InterruptedError(Exception):
    pass


class Proof:
    """No win takes fewer than `bound` passes. Work that is interrupted is not lost."""

    def __init__(self, position: Round, budget: Budget, seat: type[Seat] = Seat) -> None:
        self._seat = seat
        self._position = position
        self._budget = budget
        self._pause_at = 0
        self._backwards: list[Pass] = []
        self._forget()
        self.estimate = self._guides[self._start.circle].estimate(self._start.tallies())
        self.bound = self.estimate

    def advance(self, nodes: int, to_beat: int) -> list[Pass] | None:
        """Work for some nodes. Returns a shortest win, if it finds one shorter than `to_beat`."""
        if self._workspace.rough_bytes() + len(self._needs) * _POSITION_BYTES > _MOST_BYTES:
            self._forget()
        self._pause_at = self._budget.spent + nodes
        with suppress(_InterruptedError):
            while self.bound < to_beat:
                needs = self._search(self._start, self.bound)
                if needs <= self.bound:
                    return self._backwards[::-1]
                self.bound = needs
        return None

    def _forget(self) -> None:
        self._workspace = Workspace(self._position.deal, self._seat)
        self._start = self._workspace.node(self._position)
        self._guides = Memo(self._workspace.guides.bounding)
        self._needs: dict[int, int] = {}

    def _search(self, node: Node, allowed: int) -> int:
        """The length of a win within `allowed`, or else a larger number that no win is below."""
        if (known := self._needs.get(node.identity, 0)) > allowed:
            return known
        guide = self._guides[node.circle]
        if node.is_goal(guide):
            return 0
        if not self._budget.spend(1) or self._budget.spent > self._pause_at:
            raise _InterruptedError
        needs = _FAR
        tries: list[tuple[int, int, int, int, Offer, Landing]] = []
        for offer in node.offers(guide):
            estimate, giver, give, receiver, stays = offer
            if estimate >= allowed:
                needs = min(needs, estimate)
                continue
            rest = node.identity + give.after.identity - giver.identity - receiver.identity
            tidied = giver.mess + receiver.mess - give.after.mess
            for landing in receiver.landings(give.kind, stays):
                mess, identity = landing.after.mess - tidied, rest + landing.after.identity
                tries.append((estimate, mess, len(tries), identity, offer, landing))
        for _, _, _, identity, (_, giver, give, receiver, _), landing in sorted(tries):
            later = self._needs.get(identity, 0)
            if later < allowed:
                child = node.after(giver, give.after, receiver, landing.after)
                later = self._search(child, allowed - 1)
                if later < allowed:
                    self._backwards.append(as_pass(give, landing))
                    return later + 1
            needs = min(needs, later)
        self._needs[node.identity] = needs + 1
        return needs + 1
