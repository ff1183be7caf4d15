"""On Linux and macOS, a claim is a lock on the file itself."""

import fcntl
import os
import sys
from io import FileIO
from pathlib import Path

assert sys.platform != "win32"

Claim = FileIO


def claim(path: Path, create: bool = False) -> Claim | None:
    """Raises BlockingIOError if it is taken."""
    while True:
        file = None
        try:
            file = _open(path, create)
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            if file:
                file.close()
            if isinstance(error, BlockingIOError):
                raise
            return None  # Where nothing can be locked, saving the game still matters more.
        if guards(file, path):
            return file
        file.close()  # Its holder replaced it between the opening and the locking.


def guards(held: Claim, path: Path) -> bool:
    """Whether `path` still leads to the file that was locked."""
    try:
        return os.path.samestat(path.stat(), os.fstat(held.fileno()))
    except OSError:
        return False


def _open(path: Path, create: bool) -> FileIO:
    try:
        return FileIO(path, "a+" if create else "r+")  # NFS locks only what can be written.
    except PermissionError:
        return FileIO(path)
