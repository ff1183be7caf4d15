"""Keeps two copies of the app away from one file."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final

from ..errors import InvalidInput
from .atomic import write_atomically

if sys.platform == "win32":
    from .windows_claims import Claim, claim, guards
else:
    from .posix_claims import Claim, claim, guards

PATIENCE_SECONDS: Final = 10
_POLL_SECONDS: Final = 0.01


class Lock:
    """Claims a file until it is released, or the process dies."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: Claim | None = None
        self.renew()

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()

    def renew(self) -> None:
        """Claim whatever file has the name now, in case another program has put one there."""
        if self._held and guards(self._held, self._path):
            return
        self.release()
        try:
            self._held = claim(self._path)
        except BlockingIOError:
            message = "this is open in another Screwball window"
            raise InvalidInput(message, str(self._path)) from None

    def replace(self, data: bytes) -> None:
        """Write the file atomically, with no moment at which another window could claim it."""
        self.renew()
        if sys.platform == "win32":
            write_atomically(self._path, data)
            return
        claims = [self._held]
        try:
            write_atomically(self._path, data, lambda draft: claims.append(claim(draft)))
            self._held = claims.pop()
        finally:
            for each in claims:
                if each and each is not self._held:
                    each.close()

    def release(self) -> None:
        if self._held:
            self._held.close()
        self._held = None


@contextmanager
def turn_at(path: Path) -> Iterator[None]:
    """Waits until no other copy of the app is changing the file, which need not exist yet."""
    marker = path.with_name(f".{path.name}.turn")
    held = _wait_for(marker)
    try:
        yield
    finally:
        if held:
            with closing(held), suppress(OSError):
                marker.unlink()  # While it is held, so that whoever waits on it starts again.


def _wait_for(marker: Path) -> Claim | None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            return claim(marker, create=True)
        time.sleep(_POLL_SECONDS)
    raise InvalidInput("another Screwball is still changing it; save again")
