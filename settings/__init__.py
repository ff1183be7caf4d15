"""config.yaml: finding it, reading it, and what the menu remembers beside it."""
