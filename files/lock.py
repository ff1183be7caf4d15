"""Keeps two copies of the app away from one file."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..engine.errors import InvalidInput
from . import folders


class Lock:
    """Claims a file until it is released, or the process dies."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout

        self._token = folders.cache_dir() / "locks" / sha256(bytes(path.resolve())).hexdigest()[:24]
        self._lock = FileLock(self._token, timeout=0, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise InvalidInput("this is open in another Screwball window", str(path)) from None
        except OSError:
            pass  # With nowhere to keep locks, saving the game still matters more.

    def release(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                self._token.unlink()
            self._lock.release()
