"""The replay file: reading, refereeing, writing, stepping through and counting."""
