"""The types of text, lists and mappings in a file that anyone may have written.

Each has a limit, so that a file from a friend cannot take unbounded time or memory. A field with
a tighter limit of its own declares that instead.
"""

from typing import Annotated, Final, TypeVar

from msgspec import Meta

K = TypeVar("K")
V = TypeVar("V")

LONGEST_PROSE: Final = 2000
LONGEST_PASSAGE: Final = 100_000
MOST_ITEMS: Final = 1000

Prose = Annotated[str, Meta(max_length=LONGEST_PROSE)]
"""A few words or sentences. They may be written over several lines, which are joined."""
Passage = Annotated[str, Meta(max_length=LONGEST_PASSAGE)]
"""Longer prose: a note, or a bot's line with its facts filled in."""
Items = Annotated[tuple[V, ...], Meta(max_length=MOST_ITEMS)]
Entries = Annotated[dict[K, V], Meta(max_length=MOST_ITEMS)]
