"""Keeps how far the matching of each recent table has got, so that no trial is played twice.

A search gives the same answer however often it is stopped, so deleting the file loses only time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Final

from msgspec import Struct

from ... import __version__
from ...common.files import folders
from ...common.files.kept import keep, key_for, read_kept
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
    key = key_for(__version__, VERSION, table)
    path = folders.cache_dir() / "matched.json"
    with _ONE_AT_A_TIME:
        searches = read_kept(path, dict[str, Search]) or {}
        search = searches.pop(key, Search())
        try:
            yield search
        finally:
            latest = [*searches.items(), (key, search)][-MOST_KEPT:]
            keep(path, dict(latest))
