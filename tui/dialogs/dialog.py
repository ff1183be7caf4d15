"""A box in the middle of the felt, with a row of buttons."""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from ...common.errors import ScrewballError
from ..shell.bindings import bind, button
from ..shell.page import Page
from ..widgets.panel import Panel

T = TypeVar("T")

CANCEL: Final = button(bind("escape,q,n", "cancel", "cancel"))


class Dialog(Page, Generic[T]):
    """A page that asks for a `T`."""

    STYLES = ("form", "dialog")

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text
        self.status = Panel(id="status")
        self._then: Callable[[T], object] = lambda _: None
        self._cancelled: Callable[[], object] | None = None

    def ask(
        self,
        then: Callable[[T], object] = lambda _: None,
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        """Open it. `then` gets the answer before the next key is read, as `dismiss` would not."""
        self._then = then
        self._cancelled = cancelled
        self.app.push_screen(self)

    def answer(self, value: T) -> None:
        if self.on_top:
            self.app.leave(lambda: self._then(value))

    def answer_with(self, read: Callable[[], T]) -> None:
        """Answer with what `read` returns. If it raises, show the error and stay open."""
        try:
            self.answer(read())
        except ScrewballError as error:
            self.status.put(str(error), "$bad")

    def controls(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        with Vertical(id="box"):
            yield Static(Content(self._text))
            yield from self.controls()
            yield self.status
            yield self.button_bar

    def action_cancel(self) -> None:
        self.app.leave(self._cancelled)
