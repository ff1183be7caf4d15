"""What surrounds a match: settings, seating, saving and tournaments."""
