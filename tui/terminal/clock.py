"""The app's only source of time, which tests replace, and input that must be timed by it."""

import asyncio
import sys
import time
from collections.abc import Callable
from typing import Final, Protocol

from textual.message import Message
from textual.message_pump import MessagePump

from ...play.table.clock import Clock, LoopClock

SETTLE_SECONDS: Final = 0.002


class InputClock(Clock, Protocol):
    def read_at(self, event: Message) -> float:
        """When a key or a click was read from the terminal."""


class RealClock(LoopClock):
    def __init__(self, app: MessagePump) -> None:
        self._app = app

    def now(self) -> float:
        # The same clock that Textual stamps input with.
        return time.perf_counter() if sys.platform == "win32" else time.monotonic()

    def read_at(self, event: Message) -> float:
        return event.time

    def call_at(self, when: float, callback: Callable[[], object]) -> None:
        # After a stall a timer fires ahead of earlier keys. A moment's rest lets those keys
        # reach the app's queue, and the callback then joins that queue behind them.
        later = asyncio.get_running_loop().call_later
        super().call_at(when, lambda: later(SETTLE_SECONDS, self._app.call_later, callback))


class TimedInput:
    """Gets first refusal of a page's keys and clicks, with the moment that each was read.

    A slap must be timed from the terminal, in the order read, however busy the app is. A binding's
    action is told neither the time nor the order.
    """

    stirred: Callable[[], None] = staticmethod(lambda: None)
    """A pile game's input calls it at every key, since each shows that someone is there."""

    def take_key(self, key: str, read_at: float) -> bool:
        """Offer it a key. True if it has dealt with the key."""
        raise NotImplementedError

    def take_click(self, key: str, read_at: float) -> bool:
        """Offer it a click on something that stands for `key`. True if it has dealt with it."""
        return False

    def frame_drawn(self) -> None:
        """Tell it that a frame has just been written to the terminal."""
