"""Dialogs that ask one thing."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.widgets import Input

from ..shell.bindings import bind, button
from ..widgets.form import Form, Row
from .dialog import CANCEL, Dialog

T = TypeVar("T")


class Confirm(Dialog[None]):
    """Asks a question, and answers only if the person says yes."""

    BINDINGS: ClassVar = [button(bind("y", "confirm", "yes")), CANCEL]

    def __init__(self, question: str, yes: str) -> None:
        super().__init__(question)
        self._yes = yes

    def labels(self) -> Mapping[str, str]:
        return {"confirm": self._yes}

    def action_confirm(self) -> None:
        self.answer(None)


class Ask(Dialog[T]):
    """Asks for a line of text. If `read` raises, the error is shown and the text is kept."""

    BINDINGS: ClassVar = [button(bind("enter", "submit", "OK")), CANCEL]

    def __init__(
        self, question: str, read: Callable[[str], T], text: str = "", cancel: str = "cancel"
    ) -> None:
        super().__init__(question)
        self._read = read
        self._cancel = cancel
        self._input = Input(text, compact=True)

    def controls(self) -> ComposeResult:
        yield self._input

    def labels(self) -> Mapping[str, str]:
        return {"cancel": self._cancel}

    def action_submit(self) -> None:
        self.answer_with(partial(self._read, self._input.value))


class Pick(Dialog[T]):
    """Asks for one of several options, each of which is a label and its answer."""

    BINDINGS: ClassVar = [button(bind("enter", "pass_on", "choose")), CANCEL]

    def __init__(self, question: str, options: Iterable[tuple[str, T]]) -> None:
        super().__init__(question)
        self._form = Form()
        self._rows = [Row(label, pick=partial(self.answer, value)) for label, value in options]

    def controls(self) -> ComposeResult:
        yield self._form

    def on_mount(self) -> None:
        self._form.fill(self._rows)
