"""The base of the widgets that only draw."""

from typing import Protocol, cast

from textual.content import Content
from textual.geometry import Offset, Region
from textual.widget import Widget

from ...settings.settings import Look


class ScreenLook(Look, frozen=True):
    """The look in force, and what this terminal makes of it."""

    pixels: bool = False
    """Whether pixel art shows. It needs block glyphs and at least 256 colors."""


class _HasLook(Protocol):
    look: ScreenLook


def look_of(widget: Widget) -> ScreenLook:
    return cast(_HasLook, widget.app).look


def put_cursor_on(widget: Widget, row: int) -> None:
    """Move the terminal's hidden cursor to a row, for screen readers and braille displays."""
    if widget.has_focus:
        widget.app.cursor_position = widget.content_region.offset + Offset(0, row)


class Panel(Widget):
    """Shows content at a size set by its stylesheet or parent, so a change causes no layout."""

    def __init__(
        self, content: Content | str = "", id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.content = Content(content) if isinstance(content, str) else content
        self.key: str | None = None

    @property
    def look(self) -> ScreenLook:
        return look_of(self)

    def put(self, content: Content | str, style: str = "") -> None:
        """Show new content. A string is always plain text, never markup."""
        content = Content.styled(content, style) if isinstance(content, str) else content
        if not content.is_same(self.content):
            self.content = content
            self.refresh(layout=bool(self.styles.height and self.styles.height.is_auto))

    def render(self) -> Content:
        return self.content

    def place(self, region: Region) -> None:
        self.styles.offset = region.offset
        self.styles.width, self.styles.height = region.size

    def key_at(self, x: int, y: int) -> str | None:
        """The key that a click here stands for."""
        return self.key
