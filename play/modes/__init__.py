"""The ways to play beyond a single game."""
