"""A panel for text of any length, in a room that cannot grow."""

from textual.content import Content

from .card_art import stacked
from .panel import Panel


class Prose(Panel):
    """Runs lines together if that makes them fit, and marks whatever is still left out."""

    def render(self) -> Content:
        width, height = self.size
        if not (width and height):
            return self.content
        rows = self.content.split(allow_blank=True)
        if self.styles.text_wrap == "wrap":
            rows = _flowed(rows, width, height)
        if any(row.plain.strip() for row in rows[height:]):
            last = rows[height - 1].rstrip().truncate(width - 2)
            rows = [*rows[: height - 1], last + " …"]
        return stacked(rows)


def _flowed(lines: list[Content], width: int, height: int) -> list[Content]:
    """Wrap lines, joining the pair that saves most rows until they fit or are all one."""

    def rows_of(some: list[Content]) -> list[Content]:
        return stacked(some).wrap(width)

    while len(rows := rows_of(lines)) > height and len(lines) > 1:
        from_the_end = reversed(range(len(lines) - 1))
        lines = min((_joined(lines, at) for at in from_the_end), key=lambda way: len(rows_of(way)))
    return rows


def _joined(lines: list[Content], at: int) -> list[Content]:
    return [*lines[:at], Content("  ").join(filter(None, lines[at : at + 2])), *lines[at + 2 :]]
