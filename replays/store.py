"""A folder of replays: listing its files, and deleting one."""

import os
from contextlib import suppress
from pathlib import Path
from stat import S_ISFIFO
from typing import Final

from ..engine.errors import InvalidInput
from ..files.lock import Lock

SAMPLES: Final = Path(__file__).parent / "samples"

Stamp = tuple[int, int, int]
"""A file's modification time, its size, and the change time that a restored copy cannot keep."""


def scan(folder: Path) -> dict[str, Stamp]:
    """The replay files in a folder, by name."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith((".yaml", ".yml")) and entry.name[0] != ".":
                try:
                    stat = entry.stat()
                except OSError:
                    continue
                if not S_ISFIFO(stat.st_mode):  # Opening a pipe would wait for ever.
                    stamps[entry.name] = stat.st_mtime_ns, stat.st_size, stat.st_ctime_ns
    return stamps


def delete(path: Path) -> None:
    claim = Lock(path)
    try:
        path.unlink()
    except OSError as error:
        raise InvalidInput(f"cannot be deleted: {error.strerror}", str(path)) from None
    finally:
        claim.release()
