"""The pile games."""
