"""The fewest moves that win a round, from any position."""

from ringtable.fringers.solver.improve import Solution, solve

__all__ = ["Solution", "solve"]
