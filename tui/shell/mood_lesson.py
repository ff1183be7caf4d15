"""Explains the first mood that a player sees, in a note on the felt."""

from collections.abc import Mapping
from math import inf
from typing import Final

from textual.content import Content

from ...engine.events import Seat
from ...play.narration.names import Names
from .shell import Shell

READING_SECONDS: Final = 8


class MoodLesson:
    def __init__(self, app: Shell, names: Names) -> None:
        self._app = app
        self._names = names
        self._read_by = inf

    @property
    def is_on_show(self) -> bool:
        return self._read_by < inf

    def note(self, moods: Mapping[Seat, str]) -> tuple[Content, Seat | None]:
        """The words to show now, and whom they are about. Ask only when they can be shown."""
        app, names = self._app, self._names
        if app.clock.now() >= self._read_by:
            app.choices.knows_moods = True
        seat = next((seat for seat in moods if seat in names.moods), None)
        if app.choices.knows_moods or not seat:
            self._read_by = inf
            return Content(), None
        self._read_by = min(self._read_by, app.clock.now() + READING_SECONDS)
        words = f"“{moods[seat]}” is a mood. Press {app.cap('help')} to see what it does."
        return Content.styled(words, "$gold"), seat
