"""The cache of what has been worked out from each replay in a folder. Deleting it loses nothing."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final
from zlib import crc32

import msgspec
from msgspec import Struct

from .. import __version__
from ..common.files import folders
from ..common.files.atomic import write_atomically
from .replay import Stretch
from .store import Stamp
from .summary import Summary

_CHECKSUM_BYTES: Final = 4


class IndexEntry(Struct, frozen=True, array_like=True, gc=False):
    stamp: Stamp
    summary: Summary | str
    """The game's summary, or what is wrong with a damaged file."""
    analysis: bytes = b""
    """The game's analysis, once it is wanted. It stays packed, to spare the garbage collector."""
    last_played: Stretch = Stretch(0, 0)


def load_index(folder: Path) -> dict[str, IndexEntry]:
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        data = _file_for(folder).read_bytes()
        body = data[_CHECKSUM_BYTES:]
        if data.startswith(_checksum(body)):
            entries = msgspec.msgpack.decode(body, type=dict[bytes, IndexEntry])
            return {os.fsdecode(name): entry for name, entry in entries.items()}
    return {}


def save_index(folder: Path, entries: dict[str, IndexEntry]) -> None:
    with suppress(OSError, UnicodeError):
        # Names are kept as bytes, because a file's name need not be valid text.
        body = msgspec.msgpack.encode({os.fsencode(name): each for name, each in entries.items()})
        write_atomically(_file_for(folder), _checksum(body) + body)


def _file_for(folder: Path) -> Path:
    # It fails if the working folder is gone, or if links go round in a loop.
    with suppress(OSError, RuntimeError):
        folder = folder.resolve()
    key = sha256(os.fsencode(folder) + __version__.encode()).hexdigest()[:16]
    return folders.cache_dir() / "index" / key


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECKSUM_BYTES)
