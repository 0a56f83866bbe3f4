"""The fewest moves that win a round, from any position. See docs/develop/fringers-solver.md."""

from ringtable.fringers.solver.solution import DEFAULT_NODES, NoWinError, Solution, solve

__all__ = ["DEFAULT_NODES", "NoWinError", "Solution", "solve"]
