"""Keeps two copies of the app away from one file."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import Final

from ..engine.errors import InvalidInput
from .atomic import write_atomically

PATIENCE_SECONDS: Final = 10
_POLL_SECONDS: Final = 0.01


class Lock:
    """Claims a file until it is released, or the process dies."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._held: FileIO | None = None
        self.renew()

    def renew(self) -> None:
        """Claim whatever file has the name now, in case another program has put one there."""
        if self._held and _guards(self._held, self._path):
            return
        self.release()
        try:
            self._held = _claim(self._path)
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
            write_atomically(self._path, data, lambda draft: claims.append(_claim(draft)))
            self._held = claims.pop()
        finally:
            for claim in claims:
                if claim and claim is not self._held:
                    claim.close()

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
            with held, suppress(OSError):
                marker.unlink()  # While it is held, so that whoever waits on it starts again.


def _wait_for(marker: Path) -> FileIO | None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(BlockingIOError):
            return _claim(marker, create=True)
        time.sleep(_POLL_SECONDS)
    raise InvalidInput("another Screwball is still changing it; save again")


def is_same_file(path: Path, file: FileIO) -> bool:
    """Whether `path` still leads to this open file."""
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except OSError:
        return False


def _claim(path: Path, create: bool = False) -> FileIO | None:
    """Raises BlockingIOError if it is taken."""
    while True:
        file = None
        try:
            file = _open_guard(path, create)
            _lock(file)
        except OSError as error:
            if file:
                file.close()
            if isinstance(error, BlockingIOError):
                raise
            return None  # Where nothing can be locked, saving the game still matters more.
        if _guards(file, path):
            return file
        file.close()  # Its holder replaced it between the opening and the locking.


if sys.platform == "win32":
    import msvcrt

    def _open_guard(path: Path, create: bool) -> FileIO:
        # An open file cannot be replaced here, so a neighbor stands in. Windows deletes it.
        neighbor = path.with_name(f".{path.name}.lock")
        return FileIO(os.open(neighbor, os.O_RDWR | os.O_CREAT | os.O_TEMPORARY), "r+")

    def _lock(file: FileIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None

    def _guards(file: FileIO, path: Path) -> bool:
        return True

else:
    import fcntl

    def _open_guard(path: Path, create: bool) -> FileIO:
        try:
            return FileIO(path, "a+" if create else "r+")  # NFS locks only what can be written.
        except PermissionError:
            return FileIO(path)

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _guards(file: FileIO, path: Path) -> bool:
        return is_same_file(path, file)
