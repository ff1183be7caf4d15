"""What a host needs of a clock. The app gives it a real one, and tests a virtual one."""

from collections.abc import Callable
from functools import partial
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """The time in seconds."""

    def call_at(self, when: float, callback: Callable[[], None]) -> None:
        """Call at `when`, but after handling all the input that was read before then."""


def whole_ms(seconds: float) -> int:
    """Rounded down, because writing a card and reading a key each add a little."""
    return round(seconds * 1e6) // 1000


class Alarm:
    """One pending call, which setting or cancelling replaces."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ticket = 0
        self._callback: Callable[[], None] | None = None
        """Kept here and not by the clock, so that cancelling lets go of its owner at once."""

    def set(self, when: float, callback: Callable[[], None]) -> None:
        self._ticket += 1
        self._callback = callback
        self._clock.call_at(when, partial(self._ring, self._ticket))

    def _ring(self, ticket: int) -> None:
        if ticket == self._ticket and (callback := self._callback):
            self._callback = None
            callback()

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        self.set(self._clock.now() + seconds, callback)

    def cancel(self) -> None:
        self._callback = None
