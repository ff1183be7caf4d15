"""Dialogs that ask one thing."""

from collections.abc import Callable, Iterable

from textual.app import ComposeResult
from textual.widgets import Input

from ...engine.errors import ScrewballError
from ..widgets.form import Form, Row
from ..widgets.key_bar import KeyAction, act
from .dialog import Dialog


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
