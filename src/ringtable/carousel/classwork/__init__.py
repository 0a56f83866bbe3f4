"""What a class does with the Ring Game: questions, puzzles, rides in pairs and a ready lesson."""
