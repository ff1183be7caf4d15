"""Turns the system's refusal to touch a file into an error for a person."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import InvalidInput


@contextmanager
def if_refused(words: str, path: Path | str) -> Iterator[None]:
    """Turn an OSError into an error that gives the path, these words and the system's reason."""
    try:
        yield
    except OSError as error:
        raise InvalidInput(f"{words}: {error.strerror}", str(path)) from None
