"""Screw Your Neighbor: one card each, and the lowest loses a life."""
