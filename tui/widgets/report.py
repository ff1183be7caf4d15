"""Report sections, drawn as tables and lines of plain text."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual.content import Content

from ...text.cells import clip
from ...text.sections import Section
from .card_art import stacked


def report(sections: Iterable[Section]) -> Content:
    lines: list[Content] = []
    for section in sections:
        if lines:
            lines.append(Content())
        lines.append(Content.styled(section.title, "bold $gold"))
        if section.rows:
            header, *rows = aligned(section)
            lines += [Content.styled(header, "$quiet"), *map(Content, rows)]
        lines += map(Content, section.lines)
    return stacked(lines)


def aligned(section: Section) -> list[str]:
    """Its column titles, and then its rows."""
    # Narrow enough that the widest table fits 80 columns whatever people are called.
    longest = 26 if len(section.columns) < 7 else 12
    table = [
        [clip("-" if c is None else str(c), 26 if n else longest) for n, c in enumerate(row)]
        for row in (section.columns, *section.rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def pad(cell: str, column: int) -> str:
        spaces = " " * (widths[column] - cell_len(cell))
        return cell + spaces if column < section.words else spaces + cell

    return ["  ".join(pad(cell, column) for column, cell in enumerate(row)) for row in table]
