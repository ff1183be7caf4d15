"""The trainer, and what every drill and quiz shares."""
