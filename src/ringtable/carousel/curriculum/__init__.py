"""The lesson, and the curriculum: the graded puzzles that the page calls "the path" to children."""
