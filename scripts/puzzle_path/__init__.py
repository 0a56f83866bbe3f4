"""Picks the graded path of Fringers' puzzles, which the page ships as `path.json`."""
