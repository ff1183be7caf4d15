"""What is said about a replay, move by move, in the terminal and on an exported page."""
