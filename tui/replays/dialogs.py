"""The dialogs for writing on a replay, and for exporting it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.widgets import TextArea

from ...common.errors import InvalidInput
from ...play.export.web_page import check_target, check_unsealed, page_path, save_page, stem_of
from ...replays import store
from ...replays.annotate import set_label
from ...replays.annotations import Annotations
from ...replays.replay import Replay
from ..dialogs.ask import Ask, Confirm
from ..dialogs.busy import when_done
from ..dialogs.dialog import CANCEL, Dialog
from ..shell.bindings import bind, button
from ..shell.shell import Shell
from ..terminal.paths import path_in


def with_own_file(app: Shell, path: Path | None, then: Callable[[Path], object]) -> None:
    """Go on with a file that can be written on. A sample is copied, if the person agrees."""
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
    return Ask(
        "Label this game. Leave it empty for none.", partial(set_label, path, was=label), label
    )


class NoteDialog(Dialog[Annotations]):
    """Edits a note. If it cannot be written, the error is shown and the text is kept."""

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


def export_page(
    app: Shell, replay: Replay, after_warning: Callable[[Callable[[], object]], None]
) -> None:
    """Ask for a file and export to it. `after_warning` guards an unfinished game's hidden cards."""

    def read(typed: str) -> Path:
        if not typed.strip():
            raise InvalidInput("give the page a name such as game.html")
        target = page_path(path_in(typed, "the file").absolute())
        check_target(target, replay, may_replace=False)
        return target

    def save(target: Path) -> None:
        told = f"Wrote {target}. It opens in any browser."
        work = partial(save_page, replay, target, app.settings.bots, may_replace=False)
        when_done("Making the page.", work, lambda _: app.notify(told, markup=False))

    check_unsealed(replay)
    usual = Path.home() / f"{stem_of(replay)}.html"
    dialog = Ask("Export this game as a web page, to which file?", read, str(usual))
    dialog.ask(lambda target: after_warning(partial(save, target)))
