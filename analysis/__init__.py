"""What is worked out from replays: records, reviews and drills."""
