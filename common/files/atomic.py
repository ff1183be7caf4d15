"""Replaces a file all at once."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from threading import get_ident
from typing import Final, TypeVar

T = TypeVar("T")
_RETRY_SECONDS: Final = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64)


def write_atomically(
    path: Path, data: bytes, prepare: Callable[[Path], object] | None = None
) -> None:
    """Write a file so that a crash leaves either all of the old bytes or all of the new.

    `prepare` is given the finished draft, just before that takes the name.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}-{get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if prepare:
            prepare(draft)
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def patiently(use_file: Callable[[], T]) -> T:
    """Retry for a moment, since Windows refuses a file that a virus scanner has open."""
    for seconds in _RETRY_SECONDS if sys.platform == "win32" else ():
        try:
            return use_file()
        except PermissionError:
            time.sleep(seconds)
    return use_file()
