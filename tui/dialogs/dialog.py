"""A box in the middle of the felt, with a row of buttons."""

from collections.abc import Callable, Iterable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from ..shell.page import Page
from ..widgets.key_bar import KeyAction, KeyBar, act
from ..widgets.panel import Panel


class Dialog(Page):
    STYLES = ("form", "dialog")

    def __init__(self, text: str, cancelled: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._text = text
        self._cancelled = cancelled
        self._buttons = KeyBar(buttons=True)
        self.status = Panel(id="status")

    def controls(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        with Vertical(id="box"):
            yield Static(Content(self._text))
            yield from self.controls()
            yield self.status
            yield self._buttons

    def cancel(self, label: str = "cancel") -> KeyAction:
        return act("escape q n", label, lambda: self.app.leave(self._cancelled))

    def draw(self) -> None:
        self._buttons.offer(self.key_actions())

    def footer_actions(self) -> Iterable[KeyAction]:
        return ()
