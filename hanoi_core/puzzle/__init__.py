"""What is legal, and how far the goal is."""
