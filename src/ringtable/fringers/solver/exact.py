"""Shortest wins by the proof search alone, which draws no random numbers."""

from ringtable.fringers.moves import Pass
from ringtable.fringers.round import Round
from ringtable.fringers.solver.budget import Budget
from ringtable.fringers.solver.proof import Proof


def shortest_win(position: Round, lengths: range, nodes: int) -> tuple[Pass, ...] | None:
    """A shortest win, if `nodes` prove that it has one of these lengths. Not for Bling-Bling."""
    proof = Proof(position, Budget(None))
    passes = proof.advance(nodes, to_beat=lengths.stop) if proof.bound in lengths else None
    return None if passes is None else tuple(passes)
