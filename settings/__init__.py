"""Finds, reads and edits config.yaml, and keeps what the app remembers beside it."""
