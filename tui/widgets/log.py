"""The last few things that happened."""

from collections import deque
from typing import Final

from textual.content import Content

from .card_art import stacked
from .panel import Panel

KEPT_LINES: Final = 300


class Log(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.lines: deque[Content] = deque(maxlen=KEPT_LINES)
        self._held: list[Content] = []

    def add(self, text: str, style: str = "") -> None:
        self.lines.append(Content.styled(text, style))
        self.on_resize()

    def hold(self, count: int) -> None:
        """Keep the latest lines in sight as others come, in place of any that were held."""
        self._held = list(self.lines)[len(self.lines) - count :]
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        if width and height:
            recent = list(self.lines)[-height:]
            rows = [row for line in recent for row in line.wrap(width)][-height:]
            held = [row for line in self._held for row in line.wrap(width)][: height // 2]
            if any(row not in rows for row in held):
                rows = [*held, *[row for row in rows if row not in held][len(held) - height :]]
            self.put(stacked(rows))
