"""Screw Your Neighbor: its bots, its solver and its coach."""
