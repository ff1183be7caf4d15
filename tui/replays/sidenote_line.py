"""The line under a replay's move: what was said there, and what a person has written."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path

from textual.content import Content

from ...common.errors import ScrewballError
from ...common.text.cells import clip
from ...play.narration.names import Names
from ...replays.annotate import set_note, set_star
from ...replays.annotations import Annotations
from ...replays.cursor import Cursor
from ...replays.reader import read_replay
from ...replays.replay import Replay
from ..dialogs.ask import Pick
from ..dialogs.reading import Reading
from ..shell.shell import Shell
from ..widgets.panel import Panel
from .dialogs import NoteDialog, ask_label, with_own_file
from .timeline import NOTE


class SidenoteLine(Panel):
    app: Shell

    def __init__(self, cursor: Cursor, names: Names, changed: Callable[[], object]) -> None:
        super().__init__(id="margin")
        self.written = Annotations.of(cursor.replay)
        self.path = cursor.replay.path
        """The replay's file, which changes when a sample is copied to be written on."""
        self._cursor = cursor
        self._names = names
        self._changed = changed

    @property
    def notes(self) -> dict[int, str]:
        """All that is written at each step that has a note, in order."""
        by_step = groupby(self.written.notes.items(), lambda each: self._cursor.step_of(each[0]))
        return {step: " ".join(note for _, note in notes) for step, notes in by_step}

    @property
    def _notes_here(self) -> dict[int, str]:
        cursor, notes = self._cursor, self.written.notes
        return {index: notes[index] for index in notes if cursor.step_of(index) == cursor.step}

    @property
    def entries(self) -> list[Content]:
        sidenotes = self._cursor.sidenotes_at(self._cursor.step)
        said = (self._names.quote(remark) for sidenote in sidenotes for remark in sidenote.said)
        return [
            *(Content.styled(f"{NOTE} {note}", "bold") for note in self._notes_here.values()),
            *(Content.styled(quote, "italic $gold") for quote in said),
        ]

    def draw(self) -> None:
        line = Content("  ").join(part for each in self.entries for part in each.split())
        width, height = self.size
        # Wrapping leaves the end of each line empty.
        room = (width or 78) * max(1, height) - 12 * max(0, height - 1)
        if line.cell_length > room:
            more = Content.assemble("  ", ("Enter", "bold $gold"), " reads on")
            line = line.truncate(max(1, room - more.cell_length), ellipsis=True) + more
        self.put(line)

    def on_click(self) -> None:
        if self.screen is self.app.screen and self.entries:
            self.read_whole()

    def read_whole(self) -> None:
        text = Content("\n\n").join(self.entries)
        self.app.push_screen(Reading(f"Move {self._cursor.step}", text))

    def toggle_star(self) -> None:
        self._write_on(lambda path: self._show(set_star(path, not self.written.starred)))

    def edit_label(self) -> None:
        self._write_on(lambda path: ask_label(path, self.written.label).ask(self._show))

    def edit_note(self) -> None:
        notes = self._notes_here
        if len(notes) > 1:
            options = [(clip(" ".join(note.split()), 60), index) for index, note in notes.items()]
            Pick("Change which note?", options).ask(self._edit_note_on)
        else:
            self._edit_note_on(next(iter(notes), self._cursor.first_event))

    def _edit_note_on(self, index: int) -> None:
        def ask(path: Path) -> None:
            note = self.written.notes.get(index, "")
            write = partial(set_note, path, index, self._cursor.replay.events[index], was=note)
            NoteDialog(self._cursor.step, note, write).ask(self._show)

        self._write_on(ask)

    def _write_on(self, write: Callable[[Path], object]) -> None:
        def with_file(path: Path) -> None:
            self.path = path
            self._show(as_saved(replace(self._cursor.replay, path=path)))
            write(path)

        with_own_file(self.app, self.path, with_file)

    def _show(self, written: Annotations) -> None:
        self.written = written
        self._changed()


def as_saved(replay: Replay) -> Annotations:
    """The star, label and notes in a replay's file now, which may be newer than the replay."""
    with suppress(ScrewballError):
        if replay.path:
            notes = (saved := Annotations.of(read_replay(replay.path))).notes
            return saved._replace(notes={i: notes[i] for i in notes if i < len(replay.events)})
    return Annotations.of(replay)
