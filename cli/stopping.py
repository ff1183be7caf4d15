"""Lets a headless command tidy up when it is told to end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from ..ai.arena.interruption import STOPS


class _Terminated(BaseException):
    pass


def _unwind(number: int, _: object) -> None:
    raise _Terminated(signal.Signals(number))


@contextmanager
def stopping_tidily() -> Iterator[None]:
    """These signals unwind the work, so that games are saved and workers are ended."""
    # Ctrl+C unwinds already, and one that is ignored, as under nohup, stays so.
    stops = [stop for stop in STOPS if signal.getsignal(stop) == signal.SIG_DFL]
    try:
        for stop in stops:
            signal.signal(stop, _unwind)
        yield
    except _Terminated as terminated:
        (stop,) = terminated.args
        with suppress(OSError):
            click.echo(f"Stopped by {stop.name}.", err=True)
        raise SystemExit(128 + stop) from None
    finally:
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)
