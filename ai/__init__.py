"""Bots, the solver, the coach and the arena."""
