"""What a host needs of a clock. The app gives it a real one, and tests a virtual one."""

from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """In seconds."""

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

    def set(self, when: float, callback: Callable[[], None]) -> None:
        self._ticket = ticket = self._ticket + 1
        self._clock.call_at(when, lambda: callback() if ticket == self._ticket else None)

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        self.set(self._clock.now() + seconds, callback)

    def cancel(self) -> None:
        self._ticket += 1
