"""A cache of what has been worked out from each replay file. Deleting it loses nothing."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from stat import S_ISFIFO
from typing import Any, Final, Generic, TypeVar
from zlib import crc32

import msgspec

from .. import __version__
from ..engine.errors import ScrewballError, Unreadable
from ..engine.progress import Progress
from ..files import folders
from ..files.atomic import write_atomically
from .reader import read_replay
from .replay import Replay

T = TypeVar("T")
Stamp = tuple[int, int, int]
"""A file's modification time, its size, and the change time that a restored copy cannot keep."""

_CHECKSUM_BYTES: Final = 4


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


class Index(Generic[T]):
    def __init__(self, name: str, kind: Any, work_out: Callable[[Replay[Any]], T]) -> None:
        self._name = name
        self._work_out = work_out
        # Names are kept as bytes, because a file's name need not be valid text.
        self._decoder = msgspec.msgpack.Decoder(dict[bytes, tuple[Stamp, kind | str]])

    def look_up(
        self, folder: Path, stamps: Mapping[str, Stamp], progress: Progress | None = None
    ) -> dict[str, T | str]:
        """Each file's entry or, for a damaged file, what is wrong with it."""
        return dict(self.each(folder, stamps.items(), progress))

    def each(
        self, folder: Path, files: Iterable[tuple[str, Stamp]], progress: Progress | None = None
    ) -> Iterator[tuple[str, T | str]]:
        """As `look_up`, but a file is read only when its turn comes."""
        place = os.fsencode(_full_name(folder))
        key = sha256(place + __version__.encode()).hexdigest()[:16]
        cache = folders.cache_dir() / "index" / f"{self._name}-{key}"
        entries = self._load(cache)
        stale = set()
        if progress:
            files = list(files)
            stale = {n for n, stamp in files if n not in entries or entries[n][0] != stamp}
        done, changed = 0, False
        try:
            for name, stamp in files:
                if name not in entries or entries[name][0] != stamp:
                    if progress:
                        progress(done / len(stale))
                    done += 1
                    try:
                        entries[name] = stamp, self._read(folder / name)
                    except Unreadable as error:
                        yield name, error.message  # Not kept: it may be readable next time.
                        continue
                    changed = True
                yield name, entries[name][1]
        finally:
            # Work that was interrupted is worth keeping too.
            if changed:
                present = scan(folder)
                kept = {os.fsencode(n): entry for n, entry in entries.items() if n in present}
                with suppress(OSError, UnicodeError):
                    body = msgspec.msgpack.encode(kept)
                    write_atomically(cache, _checksum(body) + body)

    def _load(self, cache: Path) -> dict[str, tuple[Stamp, T | str]]:
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            data = cache.read_bytes()
            checksum, body = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
            if checksum == _checksum(body):
                return {os.fsdecode(n): entry for n, entry in self._decoder.decode(body).items()}
        return {}

    def _read(self, path: Path) -> T | str:
        try:
            return self._work_out(read_replay(path))
        except Unreadable:
            raise
        except ScrewballError as error:
            return f"line {error.line}: {error.message}" if error.line else error.message


def _full_name(folder: Path) -> Path:
    try:
        return folder.resolve()
    except (OSError, RuntimeError):  # The working folder is gone, or links go round in a loop.
        return folder


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECKSUM_BYTES)
