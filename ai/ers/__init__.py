"""The pile games: their bots, and what those bots notice and remember."""
