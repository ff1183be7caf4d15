"""Hosting and joining a table of friends."""
