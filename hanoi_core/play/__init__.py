"""One reader's game: its turns, its help, its limits, its rewards, and its text."""
