"""The ladder and the daily deal."""
