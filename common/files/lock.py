"""Keeps two copies of the app away from one file.

What is locked is an empty file of the app's own, named after the path. So the user's file can be
replaced or added to while it is held, even on an SMB mount, and nothing appears beside it.
The empty file goes on release. One that a killed process leaves goes after the path's next use.
"""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

from ..errors import InvalidInput
from . import folders

PATIENCE_SECONDS: Final = 10


class Lock:
    """Holds a path, which need not exist, until it is released or the process dies."""

    def __init__(self, path: Path, wait_seconds: float = 0) -> None:
        from filelock import FileLock, Timeout  # It is too slow to load before the first frame.

        name = sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:32]
        self._lock = FileLock(folders.data_dir() / "locks" / name, thread_local=False)
        with suppress(OSError):  # Where nothing can be locked, saving the game still matters more.
            try:
                self._lock.acquire(wait_seconds)
            except Timeout:
                raise InvalidInput("this is open in another Screwball window", str(path)) from None

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        if self._lock.is_locked:
            # It goes while it is still held, and filelock never takes a file that has gone.
            with suppress(OSError):  # Windows refuses, and there filelock deletes it.
                Path(self._lock.lock_file).unlink()
        self._lock.release()


def wait_for_lock(path: Path) -> Lock:
    """Wait until no other copy of the app is changing the file, and then hold it."""
    try:
        return Lock(path, PATIENCE_SECONDS)
    except InvalidInput:
        raise InvalidInput("another Screwball is still changing it; save again") from None
