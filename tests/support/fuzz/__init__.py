"""Mutation tests of the parsers. The suite runs a few inputs, and scripts/fuzz.py a great many."""
