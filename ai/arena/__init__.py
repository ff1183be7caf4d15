"""Plays bots against each other, thousands of games at a time."""
