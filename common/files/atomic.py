"""Replaces a file all at once, and keeps the app's own small JSON files in that way."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import get_ident
from typing import Final, TypeVar

import msgspec

T = TypeVar("T")
_RETRY_SECONDS: Final = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64)


def write_atomically(path: Path, data: bytes, check: Callable[[], object] | None = None) -> None:
    """Write a file so that a crash leaves either all of the old bytes or all of the new.

    A link stays a link, and a file keeps its permissions. `check` is called just before the
    file is replaced, and can raise to leave it as it is.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}-{get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # The file may be new, or on a disk that has no permissions.
            shutil.copymode(path, draft)
        if check:
            check()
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


def read_state(path: Path, kind: type[T]) -> T | None:
    """The file's value, or None if it is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return msgspec.json.decode(path.read_bytes(), type=kind)
    return None


def write_state(path: Path, value: object) -> None:
    """Write the value if that is possible. Play goes on if it is not."""
    with suppress(OSError):
        write_atomically(path, msgspec.json.encode(value))


def cache_key(*facts: object) -> str:
    """A short name for whatever is worked out from just these facts."""
    return sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()[:16]
