"""Finds words in a game's notes, and shows where they were found."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from textual.content import Content

from ...common.text.words import for_search
from .timeline import NOTE


def hits(note: str, words: Sequence[str]) -> int:
    """How many of these words, from `for_search`, a note has."""
    return sum(word in for_search(note) for word in words)


def best_match(notes: Sequence[str], words: Sequence[str]) -> int | None:
    """The index of the first note with the most of these words, unless none has any."""
    counts = [hits(note, words) for note in notes]
    return counts.index(max(counts)) if any(counts) else None


def excerpt(note: str, words: Sequence[str], width: int) -> Content:
    """A note on one line with these words picked out, from near the first if that is far along."""
    parts = note.split()
    first = next((place for place, part in enumerate(parts) if hits(part, words)), 0)
    if first and cell_len(" ".join([NOTE, *parts[: first + 1]])) >= width:
        parts = ["…", *parts[max(0, first - 2) :]]
    line = Content.styled(" ".join([NOTE, *parts]), "$ink")
    places = [place for place, char in enumerate(line.plain) for _ in for_search(char)]
    searched = "".join(map(for_search, line.plain))
    for word in words:
        for found in re.finditer(re.escape(word), searched):
            start, end = places[found.start()], places[found.end() - 1] + 1
            line = line.stylize("bold underline $gold", start, end)
    return line
