"""Keeps two copies of the app away from one file."""

import os
import sys
from io import FileIO
from pathlib import Path

from ..engine.errors import InvalidInput
from .atomic import write_atomically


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


def is_same_file(path: Path, file: FileIO) -> bool:
    """Whether `path` still leads to this open file."""
    try:
        return os.path.samestat(path.stat(), os.fstat(file.fileno()))
    except OSError:
        return False


def _claim(path: Path) -> FileIO | None:
    """Raises BlockingIOError if it is taken."""
    while True:
        file = None
        try:
            file = _open_guard(path)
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

    def _open_guard(path: Path) -> FileIO:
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

    def _open_guard(path: Path) -> FileIO:
        try:
            return FileIO(path, "r+")  # NFS locks only what is open for writing.
        except PermissionError:
            return FileIO(path)

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _guards(file: FileIO, path: Path) -> bool:
        return is_same_file(path, file)
