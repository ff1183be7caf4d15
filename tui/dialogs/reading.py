"""A page of text that scrolls: help, or the log."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ..shell.page import Page
from ..widgets.key_bar import KeyAction, act
from ..widgets.panel import Panel


class Reading(Page):
    STYLES = ("report",)

    def __init__(
        self, title: str, text: Content, closers: Iterable[str] = (), at_end: bool = False
    ) -> None:
        super().__init__()
        self._heading = title
        self._text = text
        self._closers = ("escape", "q", "enter", "?", *closers)
        self._at_end = at_end

    def body(self) -> ComposeResult:
        yield Panel(self._heading, classes="heading")
        with VerticalScroll(classes="sheet") as sheet:
            yield Static(self._text)
        if self._at_end:
            sheet.anchor()

    def key_actions(self) -> Iterable[KeyAction]:
        yield act("up", "")
        yield act("down", "/scroll")
        yield act(self._closers, "back", self.app.leave)
