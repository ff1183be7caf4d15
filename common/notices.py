"""How work that carries on after a failure still gets it said, and said only once.

The command line or the app wraps its whole run in `telling`. The work, however deep in the code
and on whichever thread, calls `tell`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Final

_listeners: Final[list[tuple[Callable[[str], object], set[str]]]] = []
"""Each listener, with what it has heard. Only the last is told."""
_lock: Final = Lock()


def tell(message: str) -> None:
    """Tell the person, unless they have heard it already. With nobody listening, nobody is told."""
    with _lock:
        if not _listeners:
            return
        listener, heard = _listeners[-1]
        if message in heard:
            return
        heard.add(message)
    listener(message)


@contextmanager
def telling(listener: Callable[[str], object]) -> Iterator[None]:
    """Send to `listener` whatever is told meanwhile."""
    entry = listener, set[str]()
    with _lock:
        _listeners.append(entry)
    try:
        yield
    finally:
        with _lock:
            _listeners.remove(entry)
