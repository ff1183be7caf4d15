"""A page of text that scrolls: help, or the log."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ..shell.bindings import SCROLL, bind, configured
from ..shell.page import Page
from ..widgets.panel import Panel


class Reading(Page):
    STYLES = ("report",)
    LARGEST = (90, 38)
    BINDINGS: ClassVar = [
        *SCROLL,
        bind("escape,q,enter,?", "leave", "back"),
        configured("help", "leave"),
        configured("log", "leave"),
    ]

    def __init__(self, title: str, text: Content, at_end: bool = False) -> None:
        super().__init__()
        self._heading = title
        self._text = text
        self._at_end = at_end

    def body(self) -> ComposeResult:
        yield Panel(self._heading, classes="heading")
        with VerticalScroll(classes="sheet") as sheet:
            yield Static(self._text)
        if self._at_end:
            sheet.anchor()
