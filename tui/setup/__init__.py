"""Choosing a table: who sits at it, and its house rules."""
