"""Reviewing a game: which moves made the shortest win longer, and why."""

from ringtable.fringers.review.mistakes import FIRST_LOOK_NODES, Mistake, Review, review

__all__ = ["FIRST_LOOK_NODES", "Mistake", "Review", "review"]
