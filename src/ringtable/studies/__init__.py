"""Questions about a game that need no table: positions, solutions, reviews and puzzles."""
