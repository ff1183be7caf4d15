"""The replay file: reading, refereeing, writing and stepping through it."""
