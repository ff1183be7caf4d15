"""Small JSON files that the app keeps for itself, and can do without."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from .atomic import write_atomically

T = TypeVar("T")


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
