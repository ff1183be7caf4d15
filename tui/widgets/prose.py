"""A panel for text of any length, in a room that cannot grow."""

from functools import cache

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

    @cache
    def rows_for(text: str) -> int:
        return len(Content(text).wrap(width))

    def rows_saved(at: int) -> int:
        pair = lines[at : at + 2]
        return sum(rows_for(line.plain) for line in pair) - rows_for(_joined(pair).plain)

    while sum(rows_for(line.plain) for line in lines) > height and len(lines) > 1:
        at = max(reversed(range(len(lines) - 1)), key=rows_saved)
        lines = [*lines[:at], _joined(lines[at : at + 2]), *lines[at + 2 :]]
    return stacked(lines).wrap(width)


def _joined(lines: list[Content]) -> Content:
    return Content("  ").join(filter(None, lines))
