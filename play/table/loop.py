"""The event loop that a real table runs on, with or without a screen."""

import asyncio
import time
from collections.abc import Callable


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
