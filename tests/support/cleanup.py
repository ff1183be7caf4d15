"""Closes what a test has opened. What the product opens, it must close itself."""

from contextlib import ExitStack, contextmanager

_running = []


@contextmanager
def tidying_up():
    with ExitStack() as stack:
        _running.append(stack)
        stack.callback(_running.pop)
        yield


def closed_afterwards(thing):
    """Outside a test nothing is kept, because the fuzzer opens thousands of rooms."""
    if _running:
        _running[-1].callback(thing.close)
    return thing
