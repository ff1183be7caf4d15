"""The dialogs for writing on a replay."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.widgets import TextArea

from ...common.errors import InvalidInput
from ...replays import store
from ...replays.annotate import set_label
from ...replays.annotations import Annotations
from ..dialogs.ask import Ask, Confirm
from ..dialogs.dialog import CANCEL, Dialog
from ..shell.bindings import bind, button
from ..shell.shell import Shell


def with_own_file(app: Shell, path: Path | None, then: Callable[[Path], object]) -> None:
    """A sample is copied first, if the person agrees."""
    if not path:
        app.complain(InvalidInput("this game has no file to write in, because it was not saved"))
    elif store.is_sample(path):
        question = (
            "A sample cannot be changed. Copy it into your replays, and write on the copy?"
            " It will count like any other game between bots."
        )
        folder = app.settings.replay_dir
        Confirm(question, "copy it").ask(lambda _: then(store.copy_into(folder, path)))
    else:
        app.attempt(lambda: then(path))


def ask_label(path: Path, label: str) -> Ask[Annotations]:
    return Ask("Label this game. Leave it empty for none.", partial(set_label, path), label)


class NoteDialog(Dialog[Annotations]):
    """If the note cannot be written, the error is shown and the text is kept."""

    BINDINGS: ClassVar = [
        button(bind("enter", "save", "save")),
        button(bind("ctrl+x", "delete", "delete")),
        CANCEL,
        bind("ctrl+n", "new_line"),
    ]

    def __init__(self, move: int, note: str, write: Callable[[str], Annotations]) -> None:
        super().__init__(f"Your note on move {move}. Ctrl+N starts a new line.")
        self._write = write
        self._is_new = not note
        self._editor = TextArea(note, compact=True, highlight_cursor_line=False)
        self._editor.cursor_blink = False

    def controls(self) -> ComposeResult:
        yield self._editor

    def on_mount(self) -> None:
        self._editor.move_cursor(self._editor.document.end)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or not self._is_new

    def action_new_line(self) -> None:
        self._editor.insert("\n")

    def action_save(self) -> None:
        self.answer_with(partial(self._write, self._editor.text))

    def action_delete(self) -> None:
        self.answer_with(partial(self._write, ""))
