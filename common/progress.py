"""How slow work says how far it has got, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Slow work calls it often, with the share that is done. To stop the work, it raises `Stopped`."""


class Stopped(Exception):
    """Nobody wants this work any more."""
