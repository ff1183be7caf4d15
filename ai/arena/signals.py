"""The signals that ask a program to end, and holding them back for a while."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_NAMES: Final = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
STOPS: Final = [each for each in signal.Signals if each.name in _NAMES]


@contextmanager
def noting_signals() -> Iterator[list[int]]:
    """Collect the stop signals in a list. One that is ignored, as under nohup, stays ignored."""
    noted: list[int] = []
    heard = [stop for stop in STOPS if signal.getsignal(stop) != signal.SIG_IGN]
    usual = {stop: signal.signal(stop, lambda number, _: noted.append(number)) for stop in heard}
    try:
        yield noted
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)


@contextmanager
def signals_held() -> Iterator[None]:
    """Hold the stop signals back until the end of a step that must not be left half done."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Signals interrupt only the main thread.
        return
    held: list[int] = []
    try:
        with noting_signals() as held:
            yield
    finally:
        for number in held:
            signal.raise_signal(number)
