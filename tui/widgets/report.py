"""Draws the sections of a report, and labelled bars."""

from collections.abc import Iterable
from typing import Final

from rich.cells import cell_len
from textual.content import Content

from ...common.text.cells import clip
from ...common.text.sections import Section
from .card_art import stacked

WIDEST_TABLE: Final = 77
"""What the smallest window has left, inside its margins and its scroll bar."""
_GAP: Final = "  "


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
    """A table's column titles and rows, padded. Cells are cut only if it would be too wide."""
    table = [
        ["-" if cell is None else str(cell) for cell in row]
        for row in (section.columns, *section.rows)
    ]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    while sum(widths) + len(_GAP) * (len(widths) - 1) > WIDEST_TABLE:
        widths[widths.index(max(widths))] -= 1

    def pad(cell: str, column: int) -> str:
        cell = clip(cell, widths[column])
        spaces = " " * (widths[column] - cell_len(cell))
        return cell + spaces if column < section.words else spaces + cell

    return [_GAP.join(pad(cell, column) for column, cell in enumerate(row)) for row in table]


def bar(label: str, fraction: float, width: int, figure: str, style: str = "$gold") -> Content:
    """A labelled bar. Its empty part is dotted, since a shaded one looks full at 0%."""
    filled = round(max(0, min(1, fraction)) * width)
    return Content.assemble(
        f"{label} ", ("█" * filled, style), ("·" * (width - filled), "$quiet"), f" {figure}"
    )
