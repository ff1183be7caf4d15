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

    def add(self, text: str, style: str = "") -> None:
        self.lines.append(Content.styled(text, style))
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        if width and height:
            recent = list(self.lines)[-height:]
            self.put(stacked([row for line in recent for row in line.wrap(width)][-height:]))
