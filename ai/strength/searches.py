"""Keeps how far the matching of each recent table has got, so that no trial is played twice.

A search gives the same answer however often it is stopped, so deleting the file loses only time.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Final

import msgspec
from msgspec import Struct

from ... import __version__
from ...files import folders
from ...files.atomic import write_atomically
from .calibration import VERSION

MOST_KEPT: Final = 50
_ONE_AT_A_TIME: Final = Lock()
"""A search that has been told to stop is saved before the next one looks for it."""


class Search(Struct):
    games: int = 0
    spent: int = 0
    shift: float = 0.0
    """The logarithm of how much slower the matched bots are made."""


@contextmanager
def kept_search(table: object) -> Iterator[Search]:
    """`table` is all that the answer depends on. The search is saved even if it is stopped."""
    described = msgspec.json.encode([__version__, VERSION, table], order="sorted")
    key = sha256(described).hexdigest()[:16]
    path = folders.cache_dir() / "matched.json"
    with _ONE_AT_A_TIME:
        searches = _load(path)
        search = searches.pop(key, Search())
        try:
            yield search
        finally:
            latest = [*searches.items(), (key, search)][-MOST_KEPT:]
            with suppress(OSError):  # Without a cache the only harm is playing them again.
                write_atomically(path, msgspec.json.encode(dict(latest)))


def _load(path: Path) -> dict[str, Search]:
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        return msgspec.json.decode(path.read_bytes(), type=dict[str, Search])
    return {}
