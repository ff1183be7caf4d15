"""A cache of what has been worked out from each replay file. Deleting it loses nothing."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from .. import __version__
from ..engine.errors import ScrewballError
from ..files import folders
from ..files.atomic import write_atomically
from .reader import read_replay
from .replay import Replay

T = TypeVar("T")
Stamp = tuple[int, int]
"""A file's modification time and size."""
Progress = Callable[[float], None]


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
                stamps[entry.name] = stat.st_mtime_ns, stat.st_size
    return stamps


class Index(Generic[T]):
    def __init__(self, name: str, kind: Any, work_out: Callable[[Replay[Any]], T]) -> None:
        self._name = name
        self._work_out = work_out
        self._decoder = msgspec.msgpack.Decoder(dict[str, tuple[Stamp, kind | str]])

    def look_up(
        self, folder: Path, stamps: Mapping[str, Stamp], progress: Progress | None = None
    ) -> dict[str, T | str]:
        """Each file's entry or, for a damaged file, what is wrong with it."""
        key = sha256(bytes(folder.resolve()) + __version__.encode()).hexdigest()[:16]
        cache = folders.cache_dir() / "index" / f"{self._name}-{key}"
        entries: dict[str, tuple[Stamp, T | str]] = {}
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            entries = self._decoder.decode(cache.read_bytes())
        stale = [n for n, stamp in stamps.items() if n not in entries or entries[n][0] != stamp]
        try:
            for done, name in enumerate(stale):
                if progress:
                    progress(done / len(stale))
                entries[name] = stamps[name], self._read(folder / name)
        finally:
            # Work that was interrupted is worth keeping too.
            if stale:
                present = scan(folder)
                kept = {name: entry for name, entry in entries.items() if name in present}
                with suppress(OSError, UnicodeError):
                    write_atomically(cache, msgspec.msgpack.encode(kept))
        return {name: entries[name][1] for name in stamps}

    def _read(self, path: Path) -> T | str:
        try:
            return self._work_out(read_replay(path))
        except ScrewballError as error:
            return f"line {error.line}: {error.message}" if error.line else error.message
