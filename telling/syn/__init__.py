"""Screw Your Neighbor."""
