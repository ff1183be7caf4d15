"""Screw Your Neighbor on screen: its table, its viewer and its drill."""
