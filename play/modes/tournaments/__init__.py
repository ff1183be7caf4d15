"""Drawing, running and saving tournaments."""
