"""A folder of replays: listing its files, and copying or deleting one."""

import os
from contextlib import suppress
from pathlib import Path
from stat import S_ISFIFO
from typing import Final

from ..common.errors import if_refused
from ..common.files.atomic import patiently
from ..common.files.lock import Lock
from .writer import save_new

SAMPLES: Final = Path(__file__).parent / "samples"

Stamp = tuple[int, int, int, int]
"""A file's modification time, size, change time and number. It only shows that a file changed."""


def scan(folder: Path) -> dict[str, Stamp]:
    """The replay files in a folder, by name."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in sorted(entries, key=lambda each: each.name):  # Each system has its own order.
            if entry.name.endswith((".yaml", ".yml")) and entry.name[0] != ".":
                try:
                    stat = entry.stat()
                    number = entry.inode()
                except OSError:
                    continue
                if not S_ISFIFO(stat.st_mode):  # Opening a pipe would wait for ever.
                    stamps[entry.name] = stat.st_mtime_ns, stat.st_size, stat.st_ctime_ns, number
    return stamps


def is_sample(path: Path) -> bool:
    return Path(os.path.realpath(path)).parent == SAMPLES.resolve()


def copy_into(folder: Path, path: Path) -> Path:
    with if_refused("cannot save a replay here", folder):
        return save_new(folder, path.stem, path.read_bytes())


def delete(path: Path) -> None:
    with Lock(path), if_refused("cannot be deleted", path):
        patiently(path.unlink)
