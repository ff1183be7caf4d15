"""A replay's length as one clickable line, with its moments marked."""

from collections.abc import Iterable, Mapping
from typing import Final

from textual import events
from textual.content import Content
from textual.message import Message

from ..widgets.panel import Panel

NOTE: Final = "✎"
MARK_STYLES: Final = {
    NOTE: "bold $ink",
    "X": "bold $bad",
    "?": "bold $gold",
    "*": "bold $bad",
    "x": "$ink",
    "!": "bold $good",
    "○": "$quiet",
    "•": "$ink",
}
"""Each mark's style. Where several moments share a cell, the first of these shows."""


def weightiest(moments: Iterable[tuple[int, str]]) -> dict[int, str]:
    """One mark for each step, from moments that may share a step."""
    return dict(sorted(moments, key=lambda moment: -list(MARK_STYLES).index(moment[1])))


class Timeline(Panel):
    class Clicked(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(self, last: int) -> None:
        super().__init__()
        self._last = max(1, last)
        self._marks: Mapping[int, str] = {}
        self._marked_cells: dict[int, int] = {}
        self._step = self._width = 0

    def mark(self, marks: Mapping[int, str]) -> None:
        """Put a symbol at each of these steps."""
        self._marks, self._width = marks, 0
        self.point_at(self._step)

    def on_resize(self) -> None:
        self.point_at(self._step)

    def _cell(self, step: int) -> int:
        return round(step * (self.size.width - 1) / self._last)

    def point_at(self, step: int) -> None:
        # Checked here, because the size changes before the resize event says so.
        if self._width != self.size.width:
            self._width, rank = self.size.width, list(MARK_STYLES).index
            least_first = sorted(self._marks, key=lambda at: (-rank(self._marks[at]), -at))
            self._marked_cells = {self._cell(at): at for at in least_first}
        self._step, here = step, self._cell(step)
        cells = [("━", "$gold") if x < here else ("─", "$line") for x in range(self.size.width)]
        if cells:
            for x, marked in self._marked_cells.items():
                cells[x] = self._marks[marked], MARK_STYLES[self._marks[marked]]
            cells[here] = "@", "bold $room on $gold"
        self.put(Content.assemble(*cells))

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.gutter.left
        nearest = round(x * self._last / max(1, self.size.width - 1))
        self.post_message(self.Clicked(self._marked_cells.get(x, nearest)))
