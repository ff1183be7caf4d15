"""Reports as plain sections, so that the command line and the app print the same thing."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Section:
    title: str
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    lines: Sequence[str] = ()
    words: int = 1
    """How many of the first columns are words rather than figures."""


def percent(rate: float | None, digits: int = 1) -> str | None:
    return None if rate is None else f"{rate:.{digits}%}"


def millis(ms: float | None) -> str | None:
    return None if ms is None else f"{ms:.0f} ms"
