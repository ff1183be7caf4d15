"""A list that draws only the rows on screen, so thousands open as quickly as ten."""

from collections.abc import Callable

from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual


class LongList(ScrollView, can_focus=False):
    class Clicked(Message):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    def __init__(self, row: Callable[[int, int], Content]) -> None:
        """Make an empty list. `row` gives the text for an index and a width."""
        super().__init__()
        self.index = 0
        self._count = 0
        self._row = row

    def reset(self, count: int, index: int = 0) -> None:
        self._count = count
        self.virtual_size = Size(0, count)
        self.go_to(index)

    def go_to(self, index: int) -> None:
        self.index = max(0, min(index, self._count - 1))
        self.scroll_to_region(Region(0, self.index, 1, 1), animate=False, immediate=True)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        text = self._row(index, width) if index < self._count else Content()
        line = text.truncate(width, ellipsis=True, pad=True)
        if index == self.index and text:
            line = Content.styled(line.plain, "bold $room on $gold")
        if index == self.index and not self.screen.focused:
            self.app.cursor_position = self.content_region.offset + Offset(0, y)
        return Visual.to_strips(self, line, width, 1, self.visual_style)[0]

    def on_click(self, event: events.Click) -> None:
        if (index := event.y + self.scroll_offset.y) < self._count:
            self.post_message(self.Clicked(index))
