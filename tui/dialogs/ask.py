"""Dialogs that ask one thing."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from textual.app import ComposeResult
from textual.widgets import Input

from ...engine.errors import ScrewballError
from ..shell.bindings import bind, button
from ..widgets.form import Form, Row
from .dialog import CANCEL, Dialog


class Confirm(Dialog):
    BINDINGS: ClassVar = [button(bind("y", "confirm", "yes")), CANCEL]

    def __init__(self, question: str, yes: str, then: Callable[[], object]) -> None:
        super().__init__(question)
        self._yes = yes
        self._then = then

    def labels(self) -> Mapping[str, str]:
        return {"confirm": self._yes}

    def action_confirm(self) -> None:
        self.app.leave(self._then)


class Ask(Dialog):
    """Asks for a line of text. If `accept` raises, the error is shown and the text is kept."""

    BINDINGS: ClassVar = [button(bind("enter", "pass_on", "OK")), CANCEL]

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

    def controls(self) -> ComposeResult:
        yield self._input

    def labels(self) -> Mapping[str, str]:
        return {"cancel": self._cancel_label}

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
    BINDINGS: ClassVar = [button(bind("enter", "pass_on", "choose")), CANCEL]

    def __init__(self, question: str, options: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(question)
        self._form = Form()
        self._rows = [Row(label, pick=self._picker(then)) for label, then in options.items()]

    def _picker(self, then: Callable[[], object]) -> Callable[[], None]:
        return lambda: self.app.leave(then)

    def controls(self) -> ComposeResult:
        yield self._form

    def on_mount(self) -> None:
        self._form.fill(self._rows)
