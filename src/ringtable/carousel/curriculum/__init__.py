"""What the Ring Game teaches: the lesson, and the graded puzzles that the page calls the path."""
