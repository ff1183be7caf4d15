"""The rating scale, and setting a bot's speed to a point on it."""
