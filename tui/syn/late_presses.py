"""Catches a key or a click that was meant for what the table showed a moment ago."""

from collections.abc import Callable, Collection
from math import inf
from typing import Final

from ...play.table.clock import Clock
from ..terminal.clock import TimedInput

MOMENT_SECONDS: Final = 0.6


class LatePresses(TimedInput):
    """Refuses some presses for a fixed moment, so a key pressed again and again soon works."""

    def __init__(self, clock: Clock, explain: Callable[[str], None]) -> None:
        self._clock = clock
        self._explain = explain
        self._until = -inf
        self._why = ""
        self._keys: Collection[str] = ()
        self._clicks: Collection[str] = ()

    def expect(self, why: str, keys: Collection[str] = (), clicks: Collection[str] = ()) -> None:
        """For a moment, refuse these `keys`, and `clicks` on whatever stands for those keys."""
        self._until = self._clock.now() + MOMENT_SECONDS
        self._why = why
        self._keys = keys
        self._clicks = clicks

    def take_key(self, key: str, read_at: float) -> bool:
        return key in self._keys and self._refuse(read_at)

    def take_click(self, key: str, read_at: float) -> bool:
        return key in self._clicks and self._refuse(read_at)

    def _refuse(self, read_at: float) -> bool:
        if is_late := read_at < self._until:
            self._explain(self._why)
        return is_late
