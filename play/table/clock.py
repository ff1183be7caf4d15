"""What a host needs of a clock, and the real one with its event loop. Tests use a virtual one."""

import asyncio
import time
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


def new_loop() -> asyncio.AbstractEventLoop:
    """Make a selector loop: Windows' usual one closes a port if a caller resets (CPython 93821)."""
    return asyncio.SelectorEventLoop()


class LoopClock:
    """The real clock. Before Python 3.13, the loop's own ticks only every 16 ms on Windows."""

    def now(self) -> float:
        return time.perf_counter()

    def call_at(self, when: float, callback: Callable[[], object]) -> None:
        later = asyncio.get_running_loop().call_later

        def wake() -> None:
            if (early := when - self.now()) > 0:
                later(early, wake)
            else:
                callback()

        later(when - self.now(), wake)
