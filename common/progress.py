"""How slow work says how far it has got, and how it is stopped.

Whoever waits for the work wraps it in `watching`. The work, however deep in the code, calls
`report_progress` often, and nothing in between has to pass a listener along.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from itertools import accumulate, pairwise
from typing import Final

Listener = Callable[[float], object]
"""Hears the share of the work that is done. To stop the work, it raises `Stopped`."""

_listener: Final[ContextVar[Listener]] = ContextVar("listener", default=lambda _: None)


class Stopped(Exception):
    """Nobody wants this work any more."""


def report_progress(done: float) -> None:
    """Tell whoever is watching that this share of the work is done. It may raise `Stopped`."""
    _listener.get()(done)


@contextmanager
def watching(listener: Listener) -> Iterator[None]:
    """Send the progress of the work inside to `listener`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def progress_between(start: float, end: float) -> AbstractContextManager[None]:
    """Count the work inside as the part of the whole from `start` to `end`."""
    whole = _listener.get()
    return watching(lambda done: whole(min(start + (end - start) * done, end)))


def progress_shares(sizes: Sequence[float]) -> list[tuple[float, float]]:
    """Where each of several pieces of work, of these sizes, starts and ends in the whole."""
    ends = list(accumulate(sizes))
    return list(pairwise([0, *(end / ends[-1] for end in ends)]))
