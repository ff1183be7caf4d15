"""Replaces a file all at once."""

import os
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash, `path` holds either all of the old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
