"""Trying a bot with its settings changed."""
