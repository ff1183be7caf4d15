"""Small pages that ask one thing, or wait for one thing."""

import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Final, TypeVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from ...engine.errors import ScrewballError
from ..shell.page import Abandoned, Page, Progress
from ..widgets.bars import bar
from ..widgets.form import Form, Row
from ..widgets.key_bar import KeyAction, KeyBar, act
from ..widgets.panel import Panel

if TYPE_CHECKING:
    from ..shell.app import ScrewballApp

T = TypeVar("T")

PATIENCE_SECONDS: Final = 0.25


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


class Confirm(Dialog):
    def __init__(self, question: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(question)
        self._yes = act("y", yes, lambda: self.app.leave(then))

    def key_actions(self) -> Iterable[KeyAction]:
        return self._yes, self.cancel()


class Ask(Dialog):
    """Asks for a line of text. If `accept` raises, the error is shown and the text is kept."""

    def __init__(
        self,
        question: str,
        accept: Callable[[str], object],
        value: str = "",
        then: Callable[[], object] | None = None,
        cancel_label: str = "cancel",
    ) -> None:
        super().__init__(question, then)
        self._accept = accept
        self._cancel_label = cancel_label
        self._input = Input(value, compact=True)

    @property
    def typing(self) -> bool:
        return True

    def controls(self) -> ComposeResult:
        yield self._input

    def key_actions(self) -> Iterable[KeyAction]:
        # Enter goes by way of the input's own queue, behind the letters typed before it.
        return act(
            "enter", "OK", lambda: self._input.call_later(self._input.action_submit)
        ), self.cancel(self._cancel_label)

    def on_input_submitted(self) -> None:
        if not self.on_top:
            return
        try:
            self._accept(self._input.value)
        except ScrewballError as error:
            self.status.put(str(error), "$bad")
        else:
            self.app.call_later(lambda: self.app.leave(self._cancelled))


class Pick(Dialog):
    def __init__(self, question: str, options: dict[str, Callable[[], object]]) -> None:
        super().__init__(question)
        self._form = Form()
        self._rows = [Row(label, pick=self._picker(then)) for label, then in options.items()]

    def _picker(self, then: Callable[[], object]) -> Callable[[], None]:
        return lambda: self.app.leave(then)

    def controls(self) -> ComposeResult:
        yield self._form

    def on_mount(self) -> None:
        self._form.fill(self._rows)

    def key_actions(self) -> Iterable[KeyAction]:
        return act("enter", "choose", lambda: self._form.press("enter")), self.cancel()


class Busy(Dialog):
    def __init__(
        self,
        title: str,
        work: Callable[[Progress], Any],
        then: Callable[[Any], object],
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(title, cancelled)
        self._work = work
        self._then = then

    def on_mount(self) -> None:
        self._show(0)
        self.in_background(self._work, self._done, self._show, self._failed)

    def _show(self, fraction: float) -> None:
        self.status.put(bar("", fraction, 50, f"{fraction:.0%}"))

    def _done(self, result: object) -> None:
        if self.on_top:
            self.app.leave(lambda: self._then(result))

    def _failed(self, error: ScrewballError) -> None:
        self.app.leave(lambda: self.app.complain(error))

    def key_actions(self) -> Iterable[KeyAction]:
        yield self.cancel()


def when_done(
    app: "ScrewballApp", title: str, work: Callable[[Progress], T], then: Callable[[T], object]
) -> None:
    """Do work that is usually instant. If it is not, start it again behind a progress bar."""
    deadline = time.monotonic() + PATIENCE_SECONDS

    def give_up_if_slow(_: float) -> None:
        if time.monotonic() > deadline:
            raise Abandoned

    try:
        result = work(give_up_if_slow)
    except Abandoned:
        app.push_screen(Busy(title, work, then))
    else:
        then(result)
