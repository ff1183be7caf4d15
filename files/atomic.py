"""Replaces a file all at once."""

import os
from collections.abc import Callable
from pathlib import Path


def write_atomically(
    path: Path, data: bytes, prepare: Callable[[Path], object] | None = None
) -> None:
    """After a crash, `path` holds either all of the old bytes or all of the new.

    `prepare` is given the finished draft, just before that takes the name.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if prepare:
            prepare(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
