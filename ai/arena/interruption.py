"""Holds back Ctrl+C and its like for a step that must not be left half done."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_NAMES: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_STOPS: Final = [each for each in signal.Signals if each.name in _NAMES]


@contextmanager
def undisturbed() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield  # Signals interrupt only the main thread.
        return
    held: list[int] = []
    usual = {stop: signal.signal(stop, lambda number, _: held.append(number)) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
        for number in held:
            signal.raise_signal(number)
